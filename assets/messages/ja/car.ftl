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
about-race = 1画面で勝負。曲がり続けるとドリフト、離すとブースト。
cup = カップ
about-cup = 4戦の合計ポイントでトロフィーを争います。
time-trial = タイムアタック
about-time-trial = ひとりで時計と勝負。金、銀、銅のメダルをめざします。
meadow-cup = 草原カップ
dunes-cup = 砂丘カップ
frost-cup = 氷雪カップ
neon-cup = ネオンカップ
coast-cup = ビーチカップ
works-cup = 工場カップ
other-tracks = ほかのコース
other-cups = ほかのカップ
cups-and-daily = カップと今日のレース
about-cups-and-daily = 4戦でトロフィーを争うか、今日の新しいコースを走ります。
daily-race = 今日のレース
about-daily-race = 毎日新しいコース。みんな同じコースを走ります。

## In play

time = タイム
flags = 旗

## In a race

lap = 周回
you = あなた
wrong-way = 逆走中
wrong-road = 道が違います
finish = ゴール！
final-lap = ファイナルラップ！
photo-finish = 写真判定！
how-to-launch = 緑でアクセル
launch = ロケットスタート！
dodged = かわした！
blocked = ガード！
own-goal = 自分に命中！
you-hit = { $driver }に命中！
hit-by = { $driver }の{ $item }
behind = { $driver }と{ $gap }差
cup-place = { $cup } { $place }
cup-table = 総合
comet-warning = ドリフトのブーストでかわせ！
fence-warning = 端に電流！ブーストで突破か、待て
target = 目標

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
you-win = 優勝！
won-by = { $gap }差
by-a-nose = ハナ差
grid = スタート
beat-the-ghost = ゴーストに{ $gap }差で勝ち
lost-to-the-ghost = ゴーストに{ $gap }差で負け
tied-with-the-ghost = ゴーストと同着
ghost = ゴースト
champion = { $cup } 優勝！

## The rivals

rival-pearl = パール
rival-ruby = ルビー
rival-cobalt = コバルト
rival-violet = スミレ
rival-jade = ヒスイ
rival-rust = サビ
rival-moss = モス
rival-ash = アッシュ

## The garage and the items

garage = ガレージ
about-garage = 車と色、レースのルールを選びます。
color = 色
class = クラス
direction = 向き
length = 長さ
rivals = ライバル
items = アイテム
swift = スイフト
about-swift = なんでもこなす万能型。
bullet = バレット
about-bullet = 直線は最速。加速とドリフトのチャージは遅め。
gecko = ゲッコー
about-gecko = 小回りがきき、チャージも早い。最高速は低め。
yeti = イエティ
about-yeti = 氷、砂、草、オイルに強い。
top-speed = 最高速
acceleration = 加速
cornering = カーブ
rough-ground = 悪路
sun = サン
mint = ミント
candy = キャンディ
sky = スカイ
snow = スノー
about-color = 1人で走るときの色。色覚サポートの配色が優先されます。
standard-class = ノーマル
fast-class = 高速
about-class = 高速クラスは全車2割速くなります。記録は別です。
forward = 正回り
reversed = 逆回り
about-direction = 逆回りは別のコースのよう。記録は別です。
usual-laps = おまかせ
lap-count = { $count }周
about-length = おまかせは、コースごとの周回数です。
full-grid = フルグリッド
rival-count = ライバル{ $count }台
about-rivals = ボットの数。カップはいつもフルグリッドです。
with-items = アイテムあり
no-items = アイテムなし
about-items = 箱を通ると手に入ります。後ろの順位ほど強力。
turbo = ターボ
about-turbo = 長いブースト。攻撃で止まる。
bolt = ボルト
about-bolt = 画面を回る弾。自分にも当たる。
mine = マイン
about-mine = よけるか、撃って消そう。
shield = シールド
about-shield = 5秒間、1回だけ防ぐ。
comet = コメット
about-comet = 先頭を追う。ブーストで回避。
fence = フェンス
about-fence = 端に電流。ブーストで突破。
