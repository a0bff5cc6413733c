### The words that every game shares, in Japanese, translated by a language model.

## Keys

second-player = 2P
key-set-number = キーセット{ $number }
key-sets = セット{ $first }・{ $second }
pause = ポーズ
menu = メニュー
keys = キー設定
switch-game = ゲーム切り替え
fullscreen = フルスクリーン
up = 上
left = 左
down = 下
right = 右
pause-too = ポーズ（Escも可）
faster = 速くする
slower = 遅くする
mute = ミュート
default-keys = 初期設定に戻す
about-rebinding = 変更するキーを選んでください。メニューでは矢印、Enter、Escがいつでも使えます。
press-new-key = 新しいキーを押す
keys-swapped = { $key }は使用中でした。「{ $control }」を{ $instead }に変更しました。
unbindable-key = そのキーは使えません。別のキーを押してください。
cancel = キャンセル
sound-on = サウンド オン
sound-off = サウンド オフ

## Gamepads

gamepads = ゲームパッド
pad-in-car = カー：スティックでハンドル、AかRTでアクセル、BかLTでブレーキ、Rでアイテム、Lでカメラ。
pad-in-maze = メイズとメニュー：スティックか十字キーで移動、Aで決定、Bで戻る。
pad-anywhere = Startでポーズ、Selectでゲーム切り替え、Yでモード選択。Lで巻き戻し、LとRでページ送り。
pad-buttons = パッドのボタン
no-gamepad = 先にゲームパッドを接続してください。
default-buttons = 初期設定に戻す
about-pad-rebinding = 変更するボタンを選んでください。最後に押したゲームパッドと同じ種類すべてに使われます。
press-new-button = 新しいボタンを押してください
accelerate-or-choose = アクセル、決定
brake-or-back = ブレーキ、戻る
accelerate = アクセル
brake = ブレーキ
action = アイテム・変身
action-or-turn-page = アイテム、ページ送り
rewind-or-camera = 巻き戻し、カメラ
camera = カメラ
close-camera = 近いカメラ
usual-options = 元に戻す
pad-connected = ゲームパッド{ $number }を接続しました。
pad-disconnected = ゲームパッド{ $number }が外れました。
pad-number = パッド{ $number }

## Settings

settings = 設定
music = 音楽
about-music = BGMの音量です。
effects = 効果音
about-effects = エンジン音やメニュー音などの音量です。
about-fullscreen = 画面全体に表示します。
window-size = ウィンドウサイズ
about-window-size = 起動したときの大きさです。枠をドラッグしても変えられます。
frame-rate = フレームレート表示
about-frame-rate = 1秒あたりのフレーム数を画面の隅に表示します。
language = 言語 / Language
about-language = システムに合わせるか、自分で選びます。
system-language = システム
english = English
japanese = 日本語
turn-memory = 先行入力
about-turn-memory = オン：押した方向を次の曲がり角まで覚えます。オフ：押している間だけ有効です。
auto-throttle = オートアクセル
about-auto-throttle = ブレーキを押していない間、自動で加速します。
steer-off-walls = 壁ぎわアシスト
about-steer-off-walls = 壁をこすると、ハンドルを切っていなければ道の向きに戻します。
game-speed = ゲームの速さ
about-game-speed = どちらのゲームも遅くします。記録は速さごとに保存されます。
color-blind-safe = 色覚サポート
about-color-blind-safe = プレイヤーとゴーストを、どの色覚でも見分けやすい色にします。
high-contrast = ハイコントラスト
about-high-contrast = 背景を黒にして線を太くし、景色を消します。
reduced-motion = 動きを減らす
about-reduced-motion = 点滅やスライド、紙ふぶきなどの演出をなくします。

## Menus

paused = ポーズ中
resume = 続ける
restart = やり直す
choose-game = モードを選ぶ
quit = 終了
back = 戻る
done = 決定
on = オン
off = オフ
previous-sheet = 前のページ
next-sheet = 次のページ
speed = 速さ
ghost-paths = ゴーストの進路
unranked = 記録なし
broken = エラー

## Ways to play

easy = かんたん
normal = ふつう
tough = やや難しい
hard = 難しい
people = { $count }人
later-level = 途中のレベルから
start-at = 開始レベル

## In play

press-arrow = 方向キーでスタート
press-any-key = ポーズ中。何かキーを押してください
demo = デモ
score = スコア
best = ベスト

## In a race

player-number = { $number }P
bot-number = ボット{ $number }
wins = { $name }の勝ち！
draw = ひきわけ
rematch = もう一度

## Results

game-over = ゲームオーバー
new-best = 新記録！
top-ten = { $place }位にランクイン
sign-score = イニシャル入力
enter-initials = イニシャルを入力するか、方向キーで選択
level-number = レベル{ $level }
retry = リトライ
play-again = もう一度
place = { $place }位

## Files

set-aside = 壊れたファイルを { $file } として退避しました。
from-newer-release = { $file } は新しい版のファイルです。書き換えないため、変更は保存されません。
cannot-read = { $file } を読み込めません：{ $cause }
cannot-save = { $file } を保存できません：{ $cause }
bad-setting = 設定の{ $line }行目「{ $entry }」：{ $cause }
bad-keys = 設定に不明または重複した項目があります：{ $keys }
import = インポート
about-import = ステージやリプレイのファイルを開きます。
imported = { $file } として読み込みました。
export = エクスポート
exported = { $file } としてダウンロードします。

## Replays

rewind = 巻き戻し
rewinding = 巻き戻し中
replays = リプレイ
replay = リプレイ
no-replays = 遊んだゲームのリプレイがここに並びます。
about-recent = 最近の12ゲームかトップ10に入っているあいだ残ります。
about-record-replay = 記録を更新したゲームです。ずっと保存されます。
about-added = 保存またはインポートしたリプレイです。ずっと残ります。
lap-time = ラップ { $time }
just-now = たった今
minutes-ago = { $count }分前
hours-ago = { $count }時間前
days-ago = { $count }日前
play = 再生
step-frame = コマ送り
skip = 5秒移動
close-replay = リプレイを閉じる
race-this-lap = このラップと競う
ghost-own = 自己ベスト
ghost-gold = 金のゴースト
ghost-nobody = ゴーストなし
about-ghosts = 競う相手を選びます。友だちと競うには、そのリプレイを開いてEscを押します。
non-standard = ルール変更あり

## The editor

editor = エディター
back-to-editor = エディターに戻る
back-to-map = マップへ
blank = 白紙
about-blank = ほとんど何もない状態から始めます。
generated = 自動生成
about-generated = 自動生成したステージから始めます。
new-ground = 仕掛けつき
about-new-ground = ゲート、ドア、コンベア、ワープのある迷路を作ります。
about-copy = このステージのコピーから始めます。
about-own = 自作のこのステージを編集します。
unsaved = 未保存
about-unsaved = 保存せずに残っている作業です。
carry-on = 続きを編集
discard = 捨てる
recovered = 未保存の作業を復元しました。元に戻すとファイルの内容になります。
kept-unsaved = 未保存の作業はエディターに残っています。
saved = { $file } に保存しました。
saved-as-copy = 元のファイルが変更されていたため、levels フォルダーに { $file } として保存しました。
fix-it-first = 先にピンクの箇所を直してください。
type-name = 名前を入力
move = 移動
hold-or-drop = つかむ・はなす
buttons = ボタン
test-play = 試しに遊ぶ
bot-test = ボットに任せる
save = 保存
undo = 元に戻す
redo = やり直し
rename = 名前を変更
theme = 色
wider = 広く
narrower = せまく
close = 閉じる
wall = 壁
start = スタート
how-to-place = クリックした場所へ移動します。
saved-beside-read-only = ファイルに保存できないため、levels フォルダーに { $file } として保存しました。
unsaved-not-kept = 未保存の作業を残せませんでした。ゲームを閉じるまではエディターにあります。

## Playing together

together = みんなで
about-together = 1つの画面で4人まで、バトルやレースができます。1人でボットとも遊べます。
other-games-together = ロビー
who-is-playing = だれが遊ぶ？
how-to-join = 自分のキーを押して入り、そのキーで選びます。EnterかStartで次へ進みます。
to-join = 押して入る
or-a-pad = ゲームパッドならA
join = 入る
leave = ぬける
seats = 人数
about-seats = あいている分はボットが入ります。5人からはレースだけです。
bots = ボット
about-bots = ボットのうまさです。
empty-seat = あき
about-name = 名前を選びます。下のボタンで入力もできます。
type-it = 名前
about-type-it = 3文字の名前を入力します。
about-leave = ロビーからぬけます。選んだものは、次に入るときまで残ります。
no-handicap = ハンデなし
slower-by = { $percent }%おそく
about-handicap = うまい人はスピードを下げられます。プレイ中もみんなに見えます。
manual-throttle = マニュアルアクセル
auto-throttle-short = オートアクセル
about-own-throttle = オートアクセルなら、ブレーキを押していない間、自動で加速します。
crowded-keyboard = キーをたくさん押すと入力がぬけるので、オートアクセルにしました。
new-players = 入り直す
about-new-players = みんながぬけて、はじめから入り直します。
nobody-has-joined = まず、だれかが入ってください。
only-for = { $count }人用です。
retry-held = リトライ（長押し）
hold-to-restart = 長押しでやり直す
retire = リタイア
who-retires = だれがリタイアする？
has-retired = { $name }がリタイアしました。

## Unfinished games

continue = つづきから
about-continue = 「{ $game }」のつづきから遊びます。
unfinished = 中断中
about-unfinished = 途中でやめたゲームの一覧です。
no-unfinished = 途中でやめたゲームはここに残ります。
start-again = やり直しますか？
will-be-lost = 今のゲームは消えます。
round-will-be-lost = このレースは消えます。前のレースの結果は残ります。
round-number = 第{ $round }戦
keep-playing = つづける
