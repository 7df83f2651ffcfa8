## Buttons

ok = ОК
done = Готово
cancel = Отмена
open = Открыть
save = Сохранить
replace = Заменить

## The menu

tanchiki-goal = Доберитесь от базы до клетчатого финиша. Простреливайте бетон, прячьтесь в зелёных кустах и берите звезду: она даёт жизнь.
flag-goal = Уничтожьте все жёлтые танки, пока ни один не въехал на ваш флаг. Снаряды кончаются: подбирайте ящики.
pace-classic = Классика
pace-arcade = Аркада
pace-classic-hint = Есть время подумать
play = Играть
generated-hint = Каждый раз новая карта
pace-arcade-hint = В шесть раз быстрее
play-at-pace = { $pace }
generated-name = { $kind } { $seed }
record-time = Рекорд: { $time }
players = { $count ->
        [one] 1 игрок
       *[other] { $count } игрока
    }
levels-of = Уровни: { $game }
record-rounds = Рекорд: { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[many] { $rounds } раундов
    }
levels = Уровни
my-levels = Мои уровни
no-own-levels = Здесь пока пусто. Тут появятся уровни, сохранённые в папке:
cannot-be-opened = Не открывается
open-file = Открыть…
open-level = Открыть уровень
quit = Выйти
cannot-play = Не удалось запустить уровень

## Settings

settings = Настройки
page-general = Общие
page-sound = Звук
page-keys = Клавиши
setting-language = Язык
language-system = Как в системе
setting-theme = Тема
theme-dark = Тёмная
theme-light = Светлая
setting-scale = Масштаб
game-speed = Скорость игры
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
keys-note = Щёлкните клавишу, чтобы сменить её; занятые меняются местами. В одиночной игре работают оба набора.
key-reserved = Клавиша «{ $key }» уже занята
unknown-key = клавиши «{ $key }» не существует

## Playing

battlefield = Поле боя
press-to-start = Начните ехать или стрелять
look = Осмотреться
round-text = Стены и кусты расставлены заново, а врагов стало больше.
round-number = Раунд { $round }
key-arrows = Стрелки
key-space = Пробел
key-up = Стрелка вверх
key-down = Стрелка вниз
key-left = Стрелка влево
key-right = Стрелка вправо
key-on-left = Левый { $key }
key-on-right = Правый { $key }
key-named = { $key }
action-drive = Ехать
action-up = Вверх
action-down = Вниз
action-left = Влево
action-right = Вправо
action-fire = Огонь
action-boost = Ускорение
frames-per-second = { $rate } к/с
lives = Жизни
lives-of = Жизни · игрок { $number }
shells = Снаряды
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
stop-watching = Закончить просмотр
rewind = Отмотать
ends-undecided = Здесь партия обрывается без исхода
timeline = Шкала времени
timeline-keys = Пробел пускает и останавливает. Стрелки мотают на секунду, а с Shift — на шаг.
take-over = Перехватить
take-over-hint = Самому продолжить игру с этого момента (Enter)
take-over-too-late = Игра окончена. Чтобы перехватить, отмотайте назад.
paused = Пауза
resume = Продолжить
retry = Заново
next-round = Дальше
menu = Меню
back-to-editor = В редактор
victory = Победа!
defeat = Поражение
flag-held = Флаг устоял.
flag-held-with-help = Флаг устоял. С читами или своим лимитом танков рекорд не засчитывается.
flag-taken = Враг захватил флаг.
out-of-lives = Флаг больше некому защищать.
new-record = Новый рекорд
tanks-destroyed = Подбито танков
shots-fired = Выстрелов
hits-taken = Получено попаданий
rounds-won = Выиграно раундов
cheats = Читы
god-mode = Режим бога
god-mode-hint = Вас нельзя уничтожить.
easy-move = Лёгкий ход
easy-move-hint = Вы скользите вдоль углов и проезжаете сквозь врагов.
unlimited-ammo = Бесконечные снаряды
unlimited-ammo-hint = Выстрелы не тратят снарядов.
unattainable-flag = Недостижимый флаг
unattainable-flag-hint = Красные стены закрывают все подходы к флагу.
cheats-note = Игра с читом не даёт рекорда.
options = Параметры
limit-of-tanks = Лимит танков
limit-player = У игрока
limit-opponent = У противника
limit-note = В начатой игре числа не меняются. Если они не такие, как в уровне, рекорда не будет.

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
bad-setting = «{ $field }» может быть только таким: { $allowed }
stored-by-newer-program = он записан более новой версией программы
set-aside = { $cause }. Файл отложен под именем «{ $file }».
cannot-set-aside = { $cause }. Отложить его не удалось: { $obstacle }.

## Tower Defence

towers-goal = Стройте башни у дороги и остановите все волны до вашей крепости. Снаряды могут промахиваться, так что выбирайте место с умом.
record-lives = Рекорд по жизням: { $lives }
start = Начать
more-choices = Ещё…
paused-to-build = Пауза. Строить можно, P продолжает игру.
key-mouse = Мышь
key-click = Щелчок
help-take = Взять Огонь, Лёд или Тьму
help-cursor = Навести
help-press = Построить или выбрать
help-improve = Изучить, улучшить
help-manage = Цель, продать
help-call = Вызвать волну
points = Очки
wave = Волна
next-wave = Следующая
no-more-waves = Это последняя волна.
health-each = { $health } ОЗ
call-wave = Вызвать волну
call-wave-early = Вызвать раньше: +{ $bonus }
wave-begins = Идёт волна { $wave }
towers = Башни
how-to-build = Возьмите башню и поставьте на свободную землю. Щёлкните по построенной, чтобы улучшить или продать.
hints = Советы
hint-misses = Снаряд летит туда, где монстр был. Медленные снаряды издалека мажут по прямой дороге.
hint-bends = На повороте монстры стоят, поэтому у изгиба башни попадают чаще.
hint-head-on = Чаще всего попадают башни, которые бьют в лоб, вдоль дороги.
effect-burn = После попадания монстр горит { $seconds } с и теряет { $damage } в секунду.
effect-slow = После попадания монстр { $seconds } с идёт со скоростью { $speed } %.
effect-shadow = После попадания монстр { $seconds } с получает на { $damage } % больше урона.
figure-level = Уровень
figure-damage = Урон
figure-reload = Перезарядка, с
figure-shot-speed = Скорость снаряда
figure-range = Дальность
figure-price = Цена
tower-title = { $kind } · уровень { $level }
tower-hits = Меткость { $rate } % ({ $hits } из { $shots })
tower-has-not-fired = Ещё не стреляла
upgrade-for = Улучшить: { $price }
research-for = Изучить уровень { $level }: { $price }
research-hint = Изучите уровень один раз, и до него можно будет улучшить любую башню этого вида.
researched = Башни «{ $kind }» теперь можно улучшать дальше
sell-for = Продать: +{ $price }
targeting = Цель
target-first = Первый
target-last = Последний
target-nearest = Ближний
target-strongest = Сильнейший
target-weakest = Слабейший
ghost-hits = цена { $price } · меткость по Ходоку { $rate } %
ghost-out-of-range = цена { $price } · до монстров не достаёт
ghost-no-site = Нужна свободная земля
waves-outlasted = Крепость выдержала все волны.
overrun = На волне { $wave } прорвалось слишком много монстров.
monsters-killed = Убито монстров
shots-that-hit = Попаданий
hint-mix = Лучше всего сочетать все три вида. Улучшайте, когда хорошие места заняты.
all-researched = Всё изучено
monster-figures = Скорость { $speed } · очков за каждого: { $points }
help-let-go = Отпустить
help-zoom = Масштаб
key-right-click = Правая кнопка
key-wheel = Колесо
