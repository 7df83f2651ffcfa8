## The window

window-title = { $name }{ $mark } — редактор «Танчиков»
verbatim = { $text }
untitled = Без названия
generated-name = Уровень { $seed }
canvas = Карта
minimap = Мини-карта
history = История
history-start = Начало
no-problems = Проблем нет. Бот выиграл, значит, уровень можно пройти.
status-enemies = врагов: { $count }
status-bushes = кустов: { $count }
close-named = Закрыть «{ $name }»
play-hint = Сыграть на этом уровне с учётом несохранённых правок (F5)
banner-preview = Предпросмотр. Enter или щелчок по нему — применить, Esc — отменить.
banner-generating = Генерация…
preview-discarded = Предпросмотр не применён; кнопка «Применить» вернёт его. { $done }
banner-stamp = Щелчок вставляет. X и Y отражают, Z поворачивает, Esc — выход.
banner-selection = Рисовать можно только в выделении. Esc снимает его.

## Menus

menu-file = Файл
menu-edit = Правка
menu-view = Вид
menu-play = Тест
menu-help = Справка
new-command = Создать…
open-command = Открыть…
browse-command = Обзор уровней…
recent-files = Недавние файлы
no-recent-files = Пока пусто
save = Сохранить
save-as-command = Сохранить как…
export-tmx-command = Экспорт в Tiled…
export-png-command = Экспорт в PNG…
settings-command = Настройки…
close-tab = Закрыть вкладку
quit = Выйти
undo = Отменить
redo = Повторить
cut = Вырезать
copy = Копировать
paste = Вставить
delete = Удалить
select-all = Выделить всё
deselect = Снять выделение
flip-across = Отразить слева направо
flip-down = Отразить сверху вниз
rotate-clockwise = Повернуть вправо
rotate-anticlockwise = Повернуть влево
zoom-in = Приблизить
zoom-out = Отдалить
fit = Вся карта
show-grid = Сетка
show-route = Путь и недоступные клетки
show-trail = След последней партии
full-screen = Во весь экран
next-tab = Следующая вкладка
previous-tab = Предыдущая вкладка
resize-command = Размер…
change-game = Игра этого уровня
play = Играть
play-from-cursor = Играть с клетки под указателем
palette-command = Палитра команд…

## Tools

tools = Инструменты
tiles = Плитки
tool-brush = Кисть
tool-eraser = Ластик
tool-fill = Заливка
tool-line = Линия
tool-shape = Фигура
tool-spray = Распылитель
tool-pick = Пипетка
tool-select-rectangle = Выделить рамкой
tool-select-region = Выделить область
tool-select-tile = Выделить одинаковые
hint-brush = Рисуйте мышью. Shift проводит линию, правая кнопка стирает.
hint-eraser = Оставляет голую землю. Shift стирает по линии.
hint-fill = Заливает связную область одинаковых плиток.
hint-line = Тяните от одного конца до другого.
hint-shape = Тяните от одного угла до другого.
hint-spray = Рассыпает плитку там, где вы проведёте.
hint-pick = Берёт плитку из клетки. Alt+щелчок делает это с любым инструментом.
hint-select-rectangle = Shift добавляет, Ctrl вычитает. Выделенное можно перетащить.
hint-select-region = Выделяет связную область. Shift добавляет, Ctrl вычитает.
hint-select-tile = Выделяет все клетки с этой плиткой. Shift добавляет, Ctrl вычитает.
hint-base = Щелчок переносит базу. Shift+щелчок добавляет базу второго игрока.
hint-only-one = Такая плитка на уровне одна, поэтому щелчок переносит её.
figure-rectangle = Прямоугольник
figure-filled-rectangle = Залитый прямоугольник
figure-ellipse = Эллипс
figure-filled-ellipse = Залитый эллипс
brush-size = Размер
spray-density = Густота
larger-brush = Кисть крупнее
smaller-brush = Кисть мельче
symmetry = Симметрия
symmetry-off = Без симметрии
symmetry-left-right = Слева и справа
symmetry-top-bottom = Сверху и снизу
symmetry-both = По обеим осям
symmetry-half-turn = Пол-оборота
next-symmetry = Следующая симметрия
select-first = Сначала выделите клетки (R).
copied = Скопирован участок { $size }.
turn-does-not-fit = После поворота выделение не поместится на карте.
cannot-paste = В буфере обмена нет фрагмента карты

## Steps of the history

step-paint = { $tool }: { $tile }
step-place = Установка
step-move = Перенос
step-game = Игра: { $game }
step-reload = Чтение с диска
step-recovered = Восстановленные правки

## The right panel

level = Уровень
level-name = Название
level-author = Автор
level-description = Описание
level-size = Клеток: { $size }
fixed-seed = Одинаковый старт
fixed-seed-hint = Случайные события в каждой партии одни и те же: те же нажатия дают тот же результат.
seed = Зерно
rules = Правила
pace = Темп
rules-player = Игрок
rules-enemies = Враги
rules-field = Поле и раунды
reset-rule = Сбросить «{ $rule }» до { $default }
randomise = Генератор
cell-count = { $count } { $count ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }
keep-in-tanchiki = Оставить базы, финиш и танки
keep-in-flag = Оставить базы, флаг и входы
keep-in-towers = Оставить входы, выходы и волны
keep-hint = Всё остальное создаётся заново. Чтобы сохранить часть карты, выделите остальное.
keep-bonuses = Оставить мои бонусы
edit-object = Правка: { $thing }
re-roll = Другой вариант
apply = Применить
discard = Отбросить

## Dialogs

cancel = Отмена
close = Закрыть
new-level = Новый уровень
game = Игра
start-from = Карта
blank = Пустая
generated = Случайная
create = Создать
width = Ширина
height = Высота
side-range = от { $least } до { $most } клеток
resize = Изменение размера
anchor = Привязка
anchor-name = { $row ->
        [0] Сверху
        [2] Снизу
       *[other] Посередине
    } { $column ->
        [0] слева
        [2] справа
       *[other] по центру
    }
resize-keeps-all = Ничего из нарисованного не будет обрезано.
resize-cuts = Будет обрезано нарисованных клеток: { $count }.
palette = Палитра команд
palette-hint = Введите название команды
palette-nothing = Такой команды нет.
cannot-play = На этом уровне нельзя играть
cannot-start-on = Танк не может стартовать на плитке «{ $tile }» в клетке { $cell }. Укажите на землю или куст.
misfits-title = Не всё подходит игре «{ $game }»
misfits-text = { $list } Команда «Отменить» вернёт прежнюю игру.
and-next = { $list } { $next }
keys = Мышь и клавиши
keys-erase = Правая кнопка
keys-erase-does = Стереть (с любым инструментом)
keys-pick = Alt+щелчок
keys-pick-does = Взять плитку
keys-line = Shift+кисть
keys-line-does = Провести линию
keys-add = Shift+выделение
keys-add-does = Добавить к выделению
keys-subtract = Ctrl+выделение
keys-subtract-does = Вычесть из выделения
keys-pan = Пробел+мышь, средняя кнопка, колесо
keys-pan-does = Сдвинуть вид
keys-zoom = Ctrl+колесо, щипок
keys-zoom-does = Изменить масштаб
keys-cursor = Стрелки
keys-cursor-does = Двигать курсор по клеткам
keys-enter = Enter
keys-enter-does = Применить инструмент; можно удерживать
keys-escape = Esc
keys-escape-does = Прервать действие или снять выделение
keys-more = Остальные клавиши указаны в меню. Версия { $version }.

## Files

open-title = Открыть уровень
save-title = Сохранить уровень
export-tmx-title = Экспорт в Tiled
export-png-title = Экспорт в PNG
saved = Файл { $file } сохранён.
exported = Файл { $file } сохранён, рядом с ним — набор плиток.
exporting = Идёт экспорт…
closing-after-export = Редактор закроется, когда закончится экспорт.
exported-picture = Файл { $file } сохранён, { $cell } пкс на клетку.
reloaded = Файл { $name } изменён извне и перечитан.
cannot-open = Не удалось открыть уровень
cannot-save = Файл не сохранён
cannot-save-text = { $cause }. Ваши правки на месте, их можно записать в другое место через «Сохранить как…».
open-in-other-tab = Файл «{ $file }» открыт в другой вкладке. Закройте её или выберите другое имя.
tab-has-closed = Ничего не записано: вкладка, для которой выбран этот файл, уже закрыта.
cannot-export = Не удалось экспортировать уровень
cannot-import = Не удалось импортировать карту
original-kept = Сохранено, оригинал оставлен
original-kept-text = В файле «{ $file }» были комментарии или другой текст, который при сохранении теряется. Оригинал лежит рядом под именем «{ $original }».
file-spoilt = Файл изменён извне, во вкладке остался последний исправный уровень. { $cause }
unsaved-title = Сохранить изменения?
unsaved-text = В «{ $name }» есть несохранённые изменения.
do-not-save = Не сохранять
conflict-title = Файл изменён извне
conflict-text = Другая программа изменила «{ $name }», а у вас есть несохранённые правки. Если загрузить файл, вашу версию вернёт команда «Отменить». Если оставить свою, следующее сохранение заменит файл.
keep-mine = Оставить свою
load-theirs = Загрузить файл
leftovers-title = Восстановить несохранённое?
leftovers-text = Работа редактора завершилась аварийно. В этих уровнях остались несохранённые правки:
never-saved = не сохранялся
recover = Восстановить
later = Позже
cannot-recover = Файл восстановления повреждён
no-recovery = Восстановление после сбоя не работает
no-recovery-text = { $cause }. Работать можно, но сохраняйтесь почаще.

## Tiled maps and pictures

import = Импортировать
import-preview = Карта после импорта
import-warning = Учтите: { $warning }.

## The command line

problems = Проблемы

## Bots

page-play-test = Тест
show-meter = Шкала сложности
meter-wins = Бот-любитель побеждает
meter-measuring = Идёт замер…
meter-unplayable = Играть нельзя
meter-stopped = Щёлкните, чтобы измерить
meter-games-so-far = Идёт замер… партия { $games }
meter-few-games = Победы (партий: { $games })
untried = Боты ещё не играли эту версию
meter-hint = Замер повторяется после каждой правки. Это результат бота, а не людей. Щелчок откроет подробности.
tally = Побед: { $wins } из { $games }. С уверенностью 95 % доля побед — { $least }–{ $most } %.
run-bots = Запустить ботов
run-bots-hint = Все три бота сыграют на текущей версии уровня (F6)
stop-bots = Остановить ботов
games-each = на бота
games-so-far = Партий: { $ended } из { $all }
replaying = Идёт повтор партии…
bot-has-not-played = Этот бот ещё не играл на уровне.
proven = Бот прошёл уровень
unproven = Эту версию боты не прошли
watch-proof = Посмотреть
bots-not-people = Доли побед и 95%-е интервалы ботов, а не людей.
grey-is-stale = Серые числа получены до последней правки.
heat-map = На карте
side-pages = Страницы
heat-off = Нет
heat-driving = Пути
heat-hits = Попадания
most-hits = попаданий в клетке: до { $count }
most-visits = заездов в клетку: до { $count }
game-lengths = Длина партий
games-between = { $start }–{ $end }: { $games } { $games ->
        [one] партия
        [few] партии
       *[many] партий
    }
games-won = Побед { $games }
games-lost = Поражений { $games }
games-timed-out = Без исхода { $games }
game-numbered = Партия { $number }
game-figures = { $hits } { $hits ->
        [one] попадание
        [few] попадания
       *[many] попаданий
    } · { $time }
game-by-number = Партия по номеру
bot-game = { $bot }, партия { $number }
watch = Смотреть
watch-last-run = Смотреть мою последнюю партию
last-run = Моя последняя партия
no-last-run = Сначала сыграйте на уровне (F5)
aim = Подобрать долю побед
aim-hint = Меняет и правила врагов, чтобы бот-любитель побеждал примерно с такой частотой
win-rate = Доля побед
aim-games = Сыграно партий: { $games }
search = Подобрать
banner-aiming = Подбирается уровень с долей побед { $target } %… Esc — отмена.
banner-aimed = Предпросмотр: { $verdict }. Enter или щелчок по нему — применить, Esc — отменить.

## Tower Defence

no-problems-but-unproven = Проблем не найдено, но пока не доказано, что уровень можно пройти.
hint-road = Монстры идут кратчайшей дорогой от входа к финишу — крепости игрока. Башни ставят на свободную землю.
rules-upgrades = Улучшения
rules-misses = Попадания и промахи
rules-monsters = Монстры
heat-building = Башни
heat-leaks = Прорывы
most-leaks = прорывов на выход: до { $count }
most-towers = башен на клетке: до { $count }
game-leaks = прорывов: { $hits } · { $time }
waves = Волны
wave-numbered = Волна { $wave }
wave-is-empty = Монстров нет. Добавьте группу.
chart-health = Здоровье
chart-health-hint = Суммарное здоровье монстров каждой волны
chart-reward = Награда
chart-reward-hint = Очки за всех монстров каждой волны
chart-leaks = Прорывы
chart-leaks-hint = Сколько монстров в среднем прорывается за партию у бота «{ $bot }». Бот выбирается на странице «Тест».
chart-figure = волна { $wave }: { $figure }
aim-map = Карта попаданий
aim-map-of = Карта попаданий: { $kind }
aim-map-legend = Чем ярче клетка, тем больше с неё попаданий по одинокому Ходоку. Число показывает, сколько их.
column-wave = №
column-kind = Враг
column-count = Число
column-spacing = Интервал
column-spacing-hint = Время от каждого врага группы до следующего врага волны
column-health = Здоровье
column-health-hint = Множитель обычного здоровья
column-entry = Вход
column-entry-hint = Один вход или все по очереди
every-entry = Все
seconds-symbol = с
group-field = { $field }: волна { $wave }, группа { $group }
remove-group = Убрать
add-wave = Новая волна
add-group = Новая группа
duplicate-wave = Копия волны
wave-earlier = Сдвинуть волну раньше
wave-later = Сдвинуть волну позже
delete-wave = Удалить волну
generate-waves = Заменить всё десятью случайными волнами
scale-count = Число на
scale-health = здоровье на
scale-one = Умножить
scale-all = Все
scale-hint = Умножает число и здоровье каждой группы: в выбранной волне или во всех
step-scale = Умножение волн
play-from-wave = Играть с выбранной волны
play-from-this-wave = Играть с волны { $wave }
with-points = Очки
with-points-hint = По умолчанию — столько очков, сколько принесли бы предыдущие волны
chart-unknown = волна { $wave }: не дошли

## Tanks on the Ring

choose-and-move = Выбор
thing-tank = Танк
thing-fortress = Крепость
thing-bonus = Бонус
next-object = Следующий объект
duplicate = Копия
choose-first = Сначала выберите объект.
hint-choose = Щёлкните по объекту, чтобы изменить его; двигайте мышью или стрелками. Правая кнопка удаляет.
hint-place = Щёлкните, чтобы поставить. Поставленные танки заменяют случайные.
driver = Водитель
gunner = Наводчик
bonus-kind = Даёт
from-station = { $metres } м от станции
earshot = слышно со станции
tanks-are-placed = танки расставлены
tanks-are-random = танки расставляются при запуске
ring-number = Номер уровня
ring-number-hint = От него зависят враги, если танки не расставлены, и меткость учеников
stray-bonuses = Случайные бонусы
rules-equipment = Начальное снаряжение
rules-ring = Ринг
rules-gun = Орудие и радары
rules-supplies = Запасы
rules-rewards = Очки и опыт
rules-bonuses = Бонусы

## Campaigns

new-campaign-command = Новая кампания…
new-campaign-title = Сохраните кампанию в папке с её уровнями
untitled-campaign = Моя кампания
campaign-name = Название кампании
campaign-levels = Уровни кампании
campaign-chart = Доля побед ботов
campaign-hint = Перетащите уровень, чтобы переставить; двойной щелчок открывает его.
campaign-is-empty = Уровней пока нет. Добавьте их справа или перетащите файлы сюда.
campaign-saves-itself = Каждая правка кампании сразу сохраняется. Боты играют на сохранённых версиях уровней.
cannot-change-campaign = Кампания не изменена
no-longer-a-campaign = в файле больше нет кампании
name-not-unicode = имя файла записано не в Юникоде, и кампания не может его хранить
copied-into-campaign = Уровень скопирован в папку кампании как «{ $file }»
sort-campaign = Сначала лёгкие
sort-campaign-hint = По средней доле побед трёх ботов
bots-are-grading = Боты играют…
bot-won = { $bot }: побед { $wins } из { $games }
add-levels = Добавить уровни
add-level-file = Из файла…
add-level-title = Добавить уровень
add-named = Добавить: { $name }
play-named = Играть: { $name }
edit-named = Открыть: { $name }
earlier-named = Выше: { $name }
later-named = Ниже: { $name }
remove-named = Убрать из кампании: { $name }; файл останется

## Sharing

menu-share = Поделиться
export-page-command = Экспорт страницы для любого браузера…
export-pack-command = Экспорт архива (.zip)…
copy-code = Копировать код
copy-link = Копировать ссылку…
export-page-title = Экспорт страницы
export-pack-title = Экспорт архива
exported-page = Файл { $file } готов. Отправьте его кому угодно: он работает в браузере и без сети.
exported-pack = Файл { $file } готов. Он открывается в игре и в редакторе.
cannot-share = Не удаётся поделиться
code-copied = Код скопирован, знаков в нём: { $characters }. Друг сможет вставить его в игру или в редактор.
link-copied = Ссылка скопирована, знаков в ней: { $characters }.
unproven-title = Поделиться тем, что никто не прошёл?
unproven-text = { $count ->
        [1] В нынешнем виде этот уровень не прошли ни боты, ни вы, так что он может быть непроходимым. Сыграть можно клавишей F5.
       *[other] В нынешнем виде эти уровни не прошли ни боты, ни вы, так что они могут быть непроходимыми.
    }
share-anyway = Всё равно поделиться
site-title = Копировать ссылку
site-text = Адрес, по которому размещена страница игры, index.html:
copy-the-link = Копировать
go-to-games = Перейти к играм
unpacked = Распаковано в папку «{ $folder }» в «Моих уровнях».
only-downloaded = Уровень скачан и по-прежнему открыт, но в «Мои уровни» не попал: { $cause }
campaign-texts = Автор, описание и концовка
campaign-author = Автор
campaign-description = Показывается перед игрой
campaign-ending = Показывается, когда пройдены все уровни

## Recorded games

open-games-command = Открыть записи партий…
open-games-title = Открыть записи партий
close-games = Закрыть все записи партий
checking-games = Записи партий проверяются: { $ended } из { $all }
two-sentences = { $first } { $second }
games-added = Добавлено партий: { $games }.
games-known = Уже были здесь: { $games }.
games-unverified = Не подтверждено: { $games }.
games-on-other-levels = Есть партии и на других уровнях ({ $levels }): откройте их, чтобы увидеть.
people = Люди
scripts = Сценарии
recorded = Записи партий
recorded-on-version = На прежней версии { $number }
open-version = Открыть ту версию
rates-and-intervals = Доли побед и их 95%-е интервалы.
proven-by-recording = Пройден в записанной партии
no-problems-and-won = Проблем нет. Запись партии подтверждает, что уровень можно пройти.
games-given-up = Брошено { $games }
unverified-games = Их нельзя посмотреть; показаны записанные путь и исход. Причина для первой партии: { $cause }.
later-rounds-differ = Со второго раунда стены расставлены иначе, чем на исходном уровне.
no-first-win = Побед пока нет. Игроков: { $players }.
only-first-win = Игрок один; первая победа — с { $attempt }-й попытки.
first-wins = Победивших игроков: { $winners } из { $players }; первая победа — обычно с { $attempt }-й попытки.
given-up = Брошено партий: { $games }, обычно на { $time }.
given-up-at-flags = Брошено партий: { $games }, обычно на { $time }. Эти места отмечены белыми флагами.
most-like = Больше всего они похожи на бота «{ $bot }».
too-few-to-compare = Чтобы сравнить их с ботами, нужно { $games } партий.
run-bots-to-compare = Когда сыграют все три бота, здесь будет сказано, на кого они похожи.
campaign-chart-with-people = Доли побед и уход игроков
players-who-left = Ушли здесь
players-who-finished = Игроков, прошедших последний уровень: { $finished } из { $players }.
people-won = Побед у людей: { $wins } из { $games }
players-left-here = ушли здесь: { $players }
spared-games = В долю побед не вошли старые партии ({ $games }): другие партии того времени не сохранились.
games-on-earlier-versions = Партий на прежних версиях: { $games }
objects = Объекты
rules-pickups = Бонусы
tool-choose-objects = Выбор объектов
hint-choose-objects = Щёлкните по объекту или нарисованному танку, чтобы изменить его; потяните, чтобы передвинуть. Shift добавляет к выбору, рамка выбирает несколько.
item-key = Ключ
item-switch = Кнопка
item-door = Дверь
item-guard = Часовой
item-patrol = Патруль
purpose-key = Подаёт свой сигнал, когда игрок на него наезжает.
purpose-switch = Стена, которая подаёт свой сигнал, когда в неё попадает снаряд игрока.
purpose-door = Прочна, как металл, а по своему сигналу исчезает.
purpose-guard = Стоит, смотрит в одну сторону и стреляет в замеченного игрока. Красный после этого преследует его.
purpose-patrol = Ездит по своему маршруту и стреляет в игрока прямо перед собой.
purpose-teleport = Въехавший танк появляется на выходе.
purpose-mine = Подрывает первый наехавший танк, свой или чужой.
purpose-sign = Показывает свой текст, пока игрок рядом.
purpose-star = Даёт жизнь и заменяет случайную звезду.
purpose-shield = На время защищает от всех попаданий.
purpose-clock = На время замораживает врагов.
purpose-grenade = Один раз бьёт по каждому врагу на поле.
purpose-gun = Ускоряет снаряды и перезарядку.
purpose-shovel = На время обносит флаг стенами.
purpose-signal = Сигнал для следующего ключа, кнопки или двери. Он включается, когда сработают все его источники.
purpose-water = Останавливает танки, но не снаряды.
purpose-ice = Танк скользит, пока не съедет со льда или не упрётся.
purpose-arrow = Против стрелки проехать нельзя.
hint-object = Щелчок ставит объект, правая кнопка убирает.
hint-guard = Нажмите там, где встанет часовой, и потяните туда, куда он должен смотреть.
hint-patrol = Отметьте щелчками начало маршрута, а потом каждый поворот.
hint-teleport = Отметьте щелчками место телепорта, а потом выход.
hint-sign = Поставьте табличку щелчком и наберите текст.
banner-patrol = Отмечайте щелчками повороты маршрута. Щелчок по танку или Esc завершает его.
banner-exit = Щёлкните по клетке, в которую ведёт телепорт.
next-signal = Следующий сигнал
step-lead = Маршрут или выход
objects-chosen = Объектов: { $count }
various = Разные
reset-field = Сбросить «{ $field }»
field-signal = Сигнал
field-kind = Вид
field-duty = Задача
field-facing = Смотрит
field-sight = Обзор
field-speed = Скорость
field-armour = Броня
field-reload = Перезарядка
field-gives = Подаёт
field-wakes-on = Ждёт
no-signal = Без сигнала
facing-unset = Не задано
facing-up = Вверх
facing-right = Вправо
facing-down = Вниз
facing-left = Влево
sign-text = Текст таблички
choose-exit = Ведёт в { $cell }. Изменить…
add-cells = Добавить клетки
draw-anew = Нарисовать заново
made-for = Число игроков
for-one = Для одного
for-two = Для двоих
goals = Цели
destroy-all = Уничтожить всех
destroy-all-hint = Финиш закрыт, пока жив хоть один враг.
unseen = Остаться незамеченным
unseen-hint = Игра проиграна, если игрока увидит часовой или патруль.
time-limit = Срок
par = Норматив
in-seconds = { $field }, в секундах
my-best = Мой рекорд
my-best-hint = Делает нормативом ваше лучшее время на этом уровне.
no-best-yet = Пройдите уровень в нынешнем виде, и ваше время сможет стать нормативом.
checking = Идёт проверка…
stamps = Штампы…
stamps-hint = Выделите клетки или выберите объекты, чтобы сохранить их как штамп.
stamp-name = Название штампа
keep-stamp = Сохранить
replace-stamp = Заменить
delete-stamp = Удалить «{ $name }»
stamp-kept = Штамп «{ $name }» сохранён
cannot-keep-stamp = Не удалось сохранить штамп
no-room-for-stamp = Все штампы вместе могут занимать не больше 1 МиБ. Удалите лишние или сохраните штамп поменьше.
column-carries = Несёт
column-carries-hint = Последний танк группы мигает и, когда его подбивают, оставляет этот бонус.
carries-nothing = –
no-waves-yet = Без волн обычные танки ({ $count }) идут один за другим. Добавьте волну, чтобы выбрать их виды, входы и бонусы.
flag-waves-hint = Волна приходит, когда уничтожена предыдущая.
field-pickup = Бонус
resize-cuts-objects = Будет обрезано объектов: { $count }.
tune = Подгонка
tune-command = Найти изменения для доли побед
tune-target = Доля побед бота-любителя
may-change = Что можно менять
find-changes = Найти изменения
tune-hint = Боты пробуют небольшие изменения и предлагают те, что ведут к этой доле побед. Если есть выделение, меняется только оно. Симметрия сохраняется.
at-most-left = Осталось не больше { $seconds } с
changes-in-order = Изменения по порядку
apply-all = Применить все
or-instead = Или вместо этого
tune-missed = Цель в { $target } % не достигнута. Ближайшее значение — { $rate } %. Разрешите менять больше или выделите больше клеток.
tune-not-needed = Уровень уже близок к цели: { $rate } %.
tune-figures = Наведите на изменение, чтобы увидеть его, и щёлкните, чтобы применить его и шаги перед ним. Это результаты бота-любителя в партиях, которые не использовались при подборе.
banner-step = Уровень на выбранном шаге. Отличия обведены.
detail-number = с { $from } до { $to }
detail-cells = клеток: { $count }
meter-was = Было { $rate } %, а теперь
heat-figure = { $heat }: { $count }
reasons = Что показывать о партиях
causes = Причины
cause-hint = Доля среди всех попаданий и поражений без попадания. Щелчок покажет это на карте.
no-causes = Этот бот ни от чего не пострадал.
findings = Находки{ $count ->
        [0] {""}
       *[other] {" "}· { $count }
    }
no-findings = Ничего странного не найдено. Три бота находят больше, чем один.
watch-finding = Показать
tune-effect = было { $before }, станет { $after } %
tune-to-curve = Подогнать по кривой
tune-to-curve-hint = У каждого уровня, где доля побед бота-любителя отклоняется от кривой больше чем на 10 пунктов, появится кнопка подгонки.
curve-first = Первый уровень
curve-last = Последний уровень
tune-to = Подогнать к { $target } %
tune-named = Подогнать «{ $name }» к { $target } %
## Importing

import-command = Импортировать карту…
import-title = Импорт карты
import-text = Пока вы не выбрали, чем станет знак, программа решает это сама. Наведите указатель на строку, чтобы увидеть её клетки.
import-scale = Масштаб
import-scale-hint = Сколько клеток карты приходится на сторону танка.
import-tick-all = Все
import-tick = Отметить { $symbol }
import-ticked = Задать отмеченным ({ $count })
import-nothing = Ничего
import-symbol = «{ $symbol }»: { $count } { $count ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }
import-mark = «{ $symbol }»: { $count } { $count ->
        [one] объект
        [few] объекта
       *[many] объектов
    }
save-legend = Сохранить легенду
save-legend-hint = После этого все карты из этой папки будут импортироваться с этими же настройками.
legend-saved = Легенда сохранена рядом с картой в файле { $file }.
legend-found = Использована легенда этой папки, { $file }.
level-theme = Оформление
layout = Планировка
changes-joined = { $first }; { $next }
tune-stopped = Поиск остановлен раньше, чем достиг цели.
guess-afresh = Подобрать заново
