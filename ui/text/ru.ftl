## Buttons

ok = ОК
done = Готово
cancel = Отмена
open = Открыть
save = Сохранить
replace = Заменить

## The menu

players = { $count ->
        [one] 1 игрок
       *[other] { $count } игрока
    }
levels = Уровни
my-levels = Мои уровни
no-own-levels = Здесь пока пусто. Тут появятся уровни, сохранённые в папке:
cannot-be-opened = Не открывается
reading = Чтение…
map-size = { $width }×{ $height }

## Settings

settings = Настройки
page-general = Общие
pages = Страницы
player-count = Игроки
page-sound = Звук
page-keys = Клавиши
setting-language = Язык
language-system = Как в системе
setting-theme = Тема
theme-dark = Тёмная
theme-light = Светлая
setting-scale = Масштаб
speed-of-game = Скорость: { $game }
setting-effects = Тряска и вспышки
setting-system-dialogs = Системные окна выбора файлов
frame-rate = Частота кадров
frame-rate-fastest = Наибольшая
frame-rate-timer = По таймеру
volume-overall = Общая громкость
volume-effects = Эффекты
volume-engines = Моторы
player-number = Игрок { $number }
reset-keys = Сбросить
press-a-key = Нажмите клавишу…
binding-name = Игрок { $number }, { $action }: { $key }
keys-note = Щёлкните по клавише, чтобы заменить её; если новая занята, они поменяются местами. В одиночной игре работают оба набора.
key-reserved = Клавиша «{ $key }» отведена под паузу, скорость или меню
unknown-key = клавиши «{ $key }» не существует

## Playing

key-space = Пробел
key-up = Стрелка вверх
key-down = Стрелка вниз
key-left = Стрелка влево
key-right = Стрелка вправо
key-on-left = Левый { $key }
key-on-right = Правый { $key }
key-named = { $key }
action-up = Вверх
action-down = Вниз
action-left = Влево
action-right = Вправо
action-fire = Огонь
action-boost = Ускорение

## Files

file-name = Имя файла или путь
parent-folder = .. (на папку выше)
replace-question = Файл «{ $file }» уже есть. Заменить?
waiting-for-dialog = Выберите файл в системном окне.
use-own-dialog = Выбрать здесь
profile-trouble = Не удаётся прочитать или сохранить ваши данные
bad-setting = допустимые значения поля «{ $field }»: { $allowed }
stored-by-newer-program = файл записан более новой версией программы

## Tanks on the Ring: menus

ring-level = Уровень { $level }
menu-item = { $item }, { $place } из { $count }
no-voice = Озвучивать текст нечем. Запустите программу экранного доступа или выберите системный голос (в Linux для него нужен speech-dispatcher-espeak-ng).
save-damaged = файл повреждён
voice-system = системный
voice-screen-reader = программа экранного доступа
voice-off = нет, только субтитры
bearings-never = не называть
bearings-on-request = вместе с числом врагов
bearings-steadily = каждые несколько секунд
ring-action-left = Влево
ring-action-right = Вправо
ring-action-faster = Передача выше
ring-action-slower = Передача ниже
ring-action-stop = Стоп
ring-action-further = Дальность больше
ring-action-nearer = Дальность меньше
ring-action-fire = Огонь
ring-action-radar = Включить или выключить радары
ring-action-refuel = Заправка или вызов заправщика
ring-action-charge = Зарядить батарею
ring-action-fetch = Забрать боекомплект
ring-action-info = Инфокарта
ring-action-tellhealth = Здоровье и броня
ring-action-tellshells = Снаряды и дальность
ring-action-tellfuel = Топливо
ring-action-tellbattery = Батарея
ring-action-tellpoints = Очки и попытки
ring-action-tellposition = Координаты и курс
ring-action-tellenemies = Сколько врагов
ring-action-tellstation = Путь к станции
ring-action-tellpack = Путь к боекомплекту
ring-action-repeat = Повторить

## Gamepads

button-up = Вверх
button-down = Вниз
button-left = Влево
button-right = Вправо
button-south = Нижняя кнопка
button-east = Правая кнопка
button-west = Левая кнопка
button-north = Верхняя кнопка
button-left-bumper = Левый бампер
button-right-bumper = Правый бампер
with-left-trigger = { $button } с левым курком
with-right-trigger = { $button } с правым курком

## Campaigns

campaign-of = Кампания из { $levels } ур.
other-game = здесь уровень игры { $own }, а не { $asked }; уберите --game, чтобы сыграть
cannot-be-played = Играть нельзя

## In a browser

licences = Лицензии шрифтов и библиотек
control-on = включено
control-off = выключено
control-button = кнопка
control-checkbox = флажок
control-number = число
control-field = поле ввода
no-stored-levels = Здесь пока пусто. Уровни, которые вы сохраните в редакторе, останутся в этом браузере и появятся здесь.
stored-in-browser = Мои уровни в этом браузере
remove-levels = Удалить…
choose-to-remove = Выберите, что удалить из этого браузера.
remove = Удалить
remove-question = Удалить «{ $file }» из этого браузера навсегда?

## Touch

touch-back = Назад
touch-less = Меньше
touch-more = Больше
touch-up = Вверх
touch-down = Вниз
with-a-bot = С ботом
volume-music = Музыка
star-won = Пройден
star-unharmed = Без потерь
star-quick = В нормативе
stars-earned = Звёзд: { $earned } из { $all }
for-two = для двоих
