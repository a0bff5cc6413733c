versus = 対戦
about-versus = 得点できるのはランナーだけ。つかまえれば点をうばって入れかわり。
royale = ロワイヤル
about-royale = パワーエサでほかのみんなを食べよう。最後の1人がラウンドの勝ち。

how-to-run = エサで得点できるのはランナーだけ
how-to-catch = つかまえると{ $steal }点うばって入れかわる
how-to-haunt = ゴーストも同じ操作で、ダッシュもできる
how-to-bite = パワーエサでゴーストを食べると{ $bite }点
how-to-feast = パワーエサを取ってみんなを食べる
how-to-speed-up = エサを食べると速くなる
how-to-stay-in = 止まらずに、バツから逃げよう
how-to-return = アウトでも、だれかをつかまえればもどれる

first-to-points = { $target }点で勝ち
first-to-rounds = { $target }ラウンドで勝ち
ghost-speed = ゴーストの速さ
maze-left = のこりの迷路

is-runner = ランナー
is-ghost = ゴースト
has-left = リタイア
ghost-dash = ダッシュ

runs = { $name }がランナー！
round-begins = ラウンド{ $round }
takes-round = { $name }がのこった！
nobody-left = 全員アウト！
stolen = つかまえた！
back-in = ふっかつ！

most-catches = こわいゴースト
    .count = { $count }回キャッチ
most-bites = かみつき名人
    .count = { $count }回
most-dots = くいしんぼう
    .count = ドット{ $count }こ
