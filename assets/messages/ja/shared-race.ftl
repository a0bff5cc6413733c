### The words of races that people share, and of elimination, in Japanese.

## A shared race

race-closes-in = 終了まで { $seconds }
car-retired = リタイア
car-timed-out = 時間切れ

## Elimination

elimination = サバイバル
about-elimination = 時間切れのときに最下位だとアウト。アウトになったら空からボムでじゃまできます。
next-drop = 最下位アウトまで
is-last = { $name }が最下位！
dropped-out = { $name }アウト！
escaped-drop = セーフ！
bomb = ボム
how-to-bomb = 車の少し先にボムを落とそう
last-one-left = 勝ちのこり
lasted = { $seconds }秒
lasted-and-hit = { $seconds }秒・{ $hits }ヒット

## Awards

most-item-hits = アイテム名人
    .count = ヒット{ $count }回
most-drifts = ドリフトキング
    .count = ドリフト{ $count }回
most-places-gained = ごぼうぬき
    .count = { $count }台ぬき
most-bomb-hits = ボム名人
    .count = ヒット{ $count }回
most-escapes = ぎりぎりセーフ
    .count = { $count }回
