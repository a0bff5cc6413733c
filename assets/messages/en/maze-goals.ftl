### The words of the maze's medals, tours and rescues, in English.

## Co-op

help-me = Help! { $seconds }
rescued = Saved!
