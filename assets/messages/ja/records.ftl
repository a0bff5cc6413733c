### The words of the records page, in Japanese, translated by a language model.

## The cabinet

records = 記録
about-records = 自己ベスト、メダル、トロフィーと、デイリーのカレンダーです。
goal-place = { $place }に入る
goal-lap = ラップ { $time } 以内
goal-score = { $score } 点
gold-medal = 金
silver-medal = 銀
bronze-medal = 銅
next-award = { $medal }：{ $goal }
next-star = 次の星：{ $goal }
all-won = すべて獲得しました
no-record = まだ記録がありません
your-best = 自己ベスト
top-ten-title = トップ10
medal-row = メダル
of-seats = { $count }人戦
about-slot = 選ぶと、リプレイを見たり、もう一度遊んだりできます。
watch-record = リプレイを見ます。
no-record-replay = この記録のリプレイはありません。
play-this = 遊ぶ
try-next = 次の目標

## The calendar

dailies = デイリー一覧
streak = { $count }日連続
longest-streak = 最長 { $count }日
not-played = 未プレイ
played-count = { $all }つのうち{ $played }つをプレイ
play-today = 今日遊ぶと連続日数がのびます
month = { $year }年{ $month }月
weekdays = 月 火 水 木 金 土 日
