### The maze game's words, in Japanese, translated by a language model.

## Keys

maze = メイズ
steer = 移動
games = モード

## Menus

to-maze = メイズへ

## Ways to play

solo = ひとり
about-classic = おなじみの迷路を、アーケードのルールで。
tours = 迷路めぐりとデイリー
about-tours = レベルごとに、違う迷路をめぐります。
other-tours = ほかのツアー
tour = ツアー
about-tour = それぞれ仕掛けの違う10の迷路を順番にめぐります。
endless = エンドレス
about-endless = レベルごとに、まだ誰も見たことのない迷路が現れます。
daily = デイリー
about-daily = 全員が同じ新しい迷路で遊びます。UTCの0時に更新。
coop = 協力
about-coop = 残り人数とスコアを分け合い、2人で迷路をクリアします。
practice = 練習
about-practice = ミスしても減らず、速さも自由。ゴーストの目標と進路が見えます。
all-mazes = 迷路を選ぶ
about-all-mazes = 内蔵や自作の迷路を、ひとりか練習で遊べます。
play-unranked = 記録なしで遊ぶ
other-mazes = ほかの迷路

## In play

level = レベル
lives = 残り
ready = よーい！
cleared = クリア！
all-four = パーフェクト！
scatter = なわばり
chase = 追いかけ
fright = おびえ

## The ghosts

red-name = エンバー
red-habit = まっすぐ追う
pink-name = ペタル
pink-habit = 先回りする
cyan-name = グリント
cyan-habit = はさみうち
orange-name = マンゴー
orange-habit = 近づくと逃げる

## The editor

my-maze = マイ迷路
maze-is-fine = 遊べます：{ $across }×{ $down }、エサ{ $food }個。
taller = 縦に長く
shorter = 縦に短く
mirror = 左右対称
brush-dot = エサ
brush-empty = 通路
brush-energizer = パワーエサ
brush-slow = 浅瀬
brush-tunnel = トンネル
brush-bonus = ボーナス
brush-house = ゴーストの家
brush-no-up = 上向き禁止
how-to-paint = ドラッグで通路を掘ります。右ボタンで埋め戻します。
how-to-wall-up = ドラッグで壁を作ります。右ボタンで掘り返します。
how-to-tunnel = 端の近くをクリックすると、反対側も開きます。
how-to-no-up = ゴーストが上に曲がれない交差点をクリックします。

## The name of each built-in level, and the line about it. The English is in its file.

level-classic = クラシック
level-classic-about = だれもが知っている、あの迷路。
level-lifts = エレベーター
level-lifts-about = トンネルが上下につながっています。
level-sweetheart = ハート
level-sweetheart-about = 上は広々、先端は逃げ場がありません。
level-onion = タマネギ
level-onion-about = 輪の中にまた輪。入口はずれています。
level-marsh = 沼地
level-marsh-about = 浅瀬で遅くなるのはゴーストだけ。
level-twins = ふたご
level-twins-about = 左右をつなぐのは中央とトンネルだけ。
level-pinwheel = 風車
level-pinwheel-about = 左右対称ではなく、中心で回る形。
level-gallery = 回廊
level-gallery-about = 横長の迷路。トンネルが近道です。
level-keep = とりで
level-keep-about = パワーエサは行き止まりの奥に。
level-sieve = ふるい
level-sieve-about = どの辺も穴だらけ。

## What is wrong with a level in the editor. The English is what `check` prints.

flaw-OpenBorder = 外周には壁とトンネルしか置けません
flaw-MisplacedTunnel = トンネルは外周に置き、すぐ内側を通路にしてください
flaw-UnpairedTunnel = このトンネルには反対側の出口がありません
flaw-NoStart = スタート地点がありません
flaw-ScatteredStart = スタート地点は1マスか、隣り合う2マスです
flaw-ScatteredBonus = ボーナスの場所は1マスか、隣り合う2マスです
flaw-NoHouse = ゴーストの家がありません
flaw-NoDoor = ゴーストの家の上に扉がありません
flaw-MisplacedDoor = 扉の下は家、上は通路にしてください
flaw-UnreachableDoor = スタート地点からゴーストの家へ行けません
flaw-NoFood = エサがありません
flaw-UnreachableFood = スタート地点からこのエサへ行けません
flaw-UnreachableBonus = スタート地点からボーナスの場所へ行けません
