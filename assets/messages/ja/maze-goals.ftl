### The words of the maze's medals, tours and rescues, in Japanese, translated by a language model.

## Co-op

help-me = たすけて！{ $seconds }
rescued = セーフ！
