### The words of the maze's medals, tours and rescues, in Japanese, translated by a language model.

## Medals

goal-bronze = クリア
goal-silver = ノーミス
goal-gold = { $time }まで
new-medal = 新メダル！ { $time }
cleared-in = タイム { $time }

## Tours

second-tour = セカンドツアー
about-second-tour = ゲート、一方通行のドア、コンベア、ワープのある6つの迷路をめぐります。
tour-complete = ツアークリア！
tour-time = タイム
medal-count = メダル { $won } / { $all }
go-round-again = もう1周する
finish-here = ここでおわる
any-key-skips = どのキーでもスキップ
skit-trap = かんぺきなワナ
skit-tower = ゴーストタワー
skit-laps = まわりみち
skit-crown = ついに追いつめた
skit-belt = あとちょっと
skit-portals = あしもとにごちゅうい
skit-photo = はい、チーズ

## Co-op

help-me = たすけて！{ $seconds }
rescued = セーフ！
