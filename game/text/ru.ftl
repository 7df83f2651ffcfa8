## Buttons

ok = ОК
done = Готово
cancel = Отмена
open = Открыть
save = Сохранить
replace = Заменить

## The menu

tanchiki-goal = Доберитесь от базы до клетчатого финиша. Простреливайте бетон, прячьтесь в зелёных кустах и берите звезду: она даёт жизнь.
pace-classic = Классика
pace-arcade = Аркада
pace-classic-hint = Медленные танки, есть время подумать
pace-arcade-hint = В шесть раз быстрее
play-at-pace = Играть: { $pace }
generated-name = { $pace } { $seed }
record-rounds = Рекорд: { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[many] { $rounds } раундов
    }
designed-levels = Готовые уровни
levels = Уровни
shipped-levels = Встроенные уровни
my-levels = Мои уровни
no-own-levels = Здесь пока пусто. Тут появятся уровни, сохранённые в папке:
cannot-be-opened = Не открывается
open-file = Открыть файл…
open-level = Открыть уровень
quit = Выйти
cannot-play = Не удалось запустить уровень

## Settings

settings = Настройки
setting-language = Язык
language-system = Как в системе
setting-theme = Тема
theme-dark = Тёмная
theme-light = Светлая
setting-scale = Масштаб
game-speed = Скорость игры
setting-effects = Тряска и вспышки
setting-system-dialogs = Системные окна выбора файлов

## Playing

battlefield = Поле боя
press-to-start = Нажмите стрелку, чтобы начать
round-number = Раунд { $round }
key-arrows = Стрелки
key-space = Пробел
key-shift = Shift
key-speeds = 1 2 4 8
key-pause = P
key-escape = Esc
action-drive = ехать
action-fire = огонь
action-boost = форсаж
action-speed = скорость игры
action-pause = пауза
action-edit = в редактор
lives = Жизни
fuel = Топливо
round = Раунд
enemies-left = Врагов
time = Время
edges = Края
edges-closed = Закрыты
edges-open = Открыты
edges-closed-hint = Подбейте танк, чтобы открыть
edges-open-hint = Они ведут на другую сторону
cover = Укрытие
hidden = В кустах
in-the-open = Нет
pause = Пауза
stop-play-test = Завершить
paused = Пауза
resume = Продолжить
retry = Заново
next-round = Дальше
menu = Меню
back-to-editor = В редактор
victory = Победа!
defeat = Танк подбит
new-record = Новый рекорд
tanks-destroyed = Подбито танков
shots-fired = Выстрелов
hits-taken = Получено попаданий
rounds-won = Выиграно раундов
record = Рекорд

## Files

file-name = Имя файла или путь
parent-folder = .. (на папку выше)
replace-question = Файл «{ $file }» уже есть. Заменить?
waiting-for-dialog = Выберите файл в системном окне.
use-own-dialog = Выбрать здесь
in-file = { $file }: { $cause }
cannot-read = не читается: { $cause }
cannot-write = не записывается: { $cause }
io-not-found = нет такого файла или папки
io-denied = только для чтения или нет прав доступа
io-full = на диске нет места
io-folder = это папка
io-other = ошибка системы: { $detail }
profile-trouble = Неполадка с настройками
bad-setting = в «{ $field }» нужно одно из значений { $allowed }
stored-by-newer-program = он записан более новой версией программы
set-aside = { $cause }. Файл отложен под именем «{ $file }».
cannot-set-aside = { $cause }. Отложить его не удалось: { $obstacle }.
