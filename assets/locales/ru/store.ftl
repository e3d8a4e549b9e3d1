## Trouble with the data folder.

store-set-aside = Повреждённый файл отложен, его данные начнутся с чистого листа: { $path }
store-newer = Файл записан более новой версией Mr. Mover, и эта не станет в него сохранять: { $path }
store-cannot-save = Не удаётся сохранить прогресс в { $folder }: { $cause }. Играть при этом можно.
store-draft-too-new = Эта версия Mr. Mover не может открыть последний черновик. Он сохранён для той, что сможет.
store-not-storable = Не удалось сохранить изменение: { $cause }.
store-conflict-left = Конфликтная копия от программы синхронизации не объединена, так как { $cause }: { $path }
save-failure-newer = файл записан более новой версией Mr. Mover
save-failure-held = папка занята другой копией игры

stored-file-damaged = { $file } повреждён
stored-file-newer = { $file } записан более новой версией Mr. Mover
stored-file-unreadable = { $file } не читается: { $cause }
merge-their-file = этот файл
merge-our-file = соответствующий файл игры
merge-not-stored = её не удалось сохранить: { $cause }

## My levels.

my-level-no-title = { $name }: уровню нужно название
my-level-not-mine = { $name }: это не из «Моих уровней»
my-level-holds-others = { $name }: в его файле есть и другие уровни
my-level-not-saved = { $name }: не удалось сохранить уровень: { $cause }
my-level-not-deleted = { $name }: не удалось удалить уровень: { $cause }
my-level-not-restored = { $name }: не удалось вернуть уровень: { $cause }

## Where a solution came from, and its length.

provenance-played = Сыграно
provenance-helped = Сыграно с помощью
provenance-imported = Импорт
provenance-optimised = Оптимизировано
game-counts =
    { n-moves }{ $pushes ->
        [0] { "" }
       *[other] , { n-pushes }
    }
