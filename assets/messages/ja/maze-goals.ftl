### The words of the maze's medals, tours and rescues, in Japanese, translated by a language model.

## Medals

goal-bronze = クリア
goal-silver = ノーミス
goal-gold = { $time }まで
new-medal = 新メダル！ { $time }
cleared-in = タイム { $time }

## Co-op

help-me = たすけて！{ $seconds }
rescued = セーフ！
