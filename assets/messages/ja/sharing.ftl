### The words of sharing replays and levels, in Japanese, translated by a language model.

## A replay

keep = 保存する
kept = ずっと保存されます。
renamed = 「{ $name }」として保存しました。
space-key = スペース
erase-key = 消す
delete = 削除
delete-it = このリプレイを削除しますか？
about-delete = 元には戻せません。
about-delete-record = 記録は残りますが、リプレイとゴーストは消えます。
deleted = リプレイを削除しました。
cannot-delete = { $file } を削除できません：{ $cause }
play-level = このステージで遊ぶ
keep-level = ステージを保存
level-is-built-in = このステージは最初から入っています。
level-kept = { $file } としてステージに加えました。
keep-or-share = 保存・共有

## A challenge

beat-score = { $score } 点に挑戦
beat-place = { $place }より上に挑戦
match-place = { $place }に挑戦
target-label = 目標
target-beaten = { $target } をこえました！
target-matched = { $target } にならびました！
target-missed = 目標は { $target } でした

## A GIF

save-gif = GIF を保存
gif-length = 長さ
seconds = { $count }秒
making-gif = GIF を作成中

## Files

share = 共有
about-share = ステージのエクスポートやインポートをします。
export-level = エクスポート
about-export-level = このステージを、友だちに送れるファイルにします。
exported-to = エクスポートしました
show-folder = フォルダーを開く
folder-is = フォルダー：{ $folder }
folder = フォルダー
parent-folder = ひとつ上へ
level-file = ステージ
no-files = このフォルダーにはステージもリプレイもありません。
