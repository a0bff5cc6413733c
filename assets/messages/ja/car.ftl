### The car game's words, in Japanese, translated by a language model.

## Keys

car = カー
drive = 運転
races = レース

## Menus

to-car = カーへ

## Ways to play

free-drive = フリー走行
about-free-drive = クラシックな操作で広場を走ります。旗を取ると60秒のラッシュが始まります。
race = レース
about-race = 1画面で8台の勝負。曲がり続けるとドリフト、離すとブースト。
cup = カップ
about-cup = 4戦の合計ポイントでトロフィーを争います。
time-trial = タイムアタック
about-time-trial = ひとりで時計と勝負。金、銀、銅のメダルをめざします。
meadow-cup = 草原カップ
dunes-cup = 砂丘カップ
frost-cup = 氷雪カップ
neon-cup = ネオンカップ
coast-cup = ビーチカップ
works-cup = ファクトリーカップ
other-tracks = ほかのコース
other-cups = ほかのカップ

## In play

time = タイム
flags = 旗

## In a race

lap = 周回
you = あなた
wrong-way = 逆走中
wrong-road = 道が違います
finish = ゴール！

## Results

take-the-flag = 旗を取ると60秒のラッシュが始まります
rush-over = タイムアップ！
rush-result = 旗{ $flags }本、{ $points }点
next-race = 次のレース
next-track = 次のコース
podium = 表彰台へ
best-lap = ベストラップ
points-after = ポイント { $round }/{ $rounds }
did-not-finish = リタイア
gold = 金
silver = 銀
bronze = 銅
your-record = 自己ベスト

## The rivals

rival-pearl = パール
rival-ruby = ルビー
rival-cobalt = コバルト
rival-violet = スミレ
rival-jade = ヒスイ
rival-rust = サビ
rival-moss = モス
rival-ash = アッシュ
