## The menu

tanchiki-goal = Доберитесь от базы до клетчатого финиша. Простреливайте бетон, прячьтесь в зелёных кустах и подберите звезду: она даёт ещё одну жизнь.
flag-goal = Уничтожьте все вражеские танки, прежде чем хоть один въедет на ваш флаг. Снаряды кончаются: подбирайте ящики.
pace-classic = Классика
pace-arcade = Аркада
pace-classic-hint = Не спеша
play = Играть
generated-hint = Новая карта
pace-arcade-hint = Вшестеро быстрее
play-at-pace = { $pace }
generated-name = { $kind } { $seed }
record-time = Рекорд: { $time }
record-on-old-map = Рекорд: { $time } (старая карта)
game-campaign = Кампания: { $game }
record-rounds = Рекорд: { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[many] { $rounds } раундов
    }
my-levels = Мои уровни
cannot-be-opened = Не открывается
open-file = Открыть…
open-level = Открыть уровень
quit = Выйти
cannot-play = В это нельзя играть

## Settings

settings = Настройки
page-keys = Клавиши
setting-language = Язык
game-speed = Скорость игры
frame-rate = Частота кадров
volume-effects = Эффекты
volume-engines = Моторы
player-number = Игрок { $number }
reset-keys = Сбросить
press-a-key = Нажмите клавишу…

## Playing

battlefield = Поле боя
press-to-start = Трогайтесь или стреляйте
enter-starts = Enter — начать игру
look = Осмотреться
round-text = Стены и кусты расставлены заново, а врагов стало больше.
round-number = Раунд { $round }
key-arrows = Стрелки
key-named = { $key }
action-drive = Ехать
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
timeline-keys = Пробел — пуск и пауза. Стрелки перематывают на секунду, а с Shift — на шаг.
take-over = Перехватить
take-over-hint = Продолжить игру с этого момента самостоятельно (Enter)
take-over-too-late = Игра окончена. Чтобы перехватить, отмотайте назад.
paused = Пауза
resume = Продолжить
retry = Заново
give-up-title = Бросить эту игру?
give-up-text = Продолжить её потом будет нельзя.
keep-playing = Играть дальше
give-up-game = Бросить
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
easy-move-hint = Вы плавно огибаете углы и проезжаете сквозь врагов.
unlimited-ammo = Бесконечные снаряды
unlimited-ammo-hint = Снаряды не расходуются.
unattainable-flag = Недостижимый флаг
unattainable-flag-hint = Красные стены закрывают все подходы к флагу.
cheats-note = С читами рекорд не засчитывается.
options = Параметры
limit-of-tanks = Лимит танков
limit-player = У игрока
limit-opponent = У противника
limit-note = В начатой игре лимиты не меняются. Если они не такие, как задано в уровне, рекорд не засчитывается.

## Tower Defence

towers-goal = Стройте башни у дороги и не подпускайте волны монстров к крепости. Башни могут промахиваться, так что выбирайте место с умом.
record-lives = Рекорд по жизням: { $lives }
start = Начать
more-choices = Меню паузы
paused-to-build = Пауза, но строить можно. P — продолжить.
key-mouse = Мышь
key-click = Щелчок
help-take = Взять Огонь, Лёд или Тьму
help-cursor = Навести
help-press = Построить или выбрать
help-improve = Изучить, улучшить
help-manage = Цель, продать, вернуть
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
hint-misses = Снаряд летит туда, где монстр был при выстреле. Издалека и сбоку от прямой дороги медленные снаряды не попадают.
hint-bends = На повороте монстры останавливаются, поэтому там башни попадают чаще.
hint-head-on = Чаще всего попадают башни, которые бьют в лоб, вдоль дороги.
effect-burn = После попадания монстр горит { $seconds } с и теряет { $damage } ОЗ в секунду.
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
hint-mix = Можно обойтись и одним видом, но сочетать их надёжнее. Улучшайте, когда хорошие места заняты.
all-researched = Всё изучено
monster-figures = Скорость { $speed } · очков за каждого: { $points }
help-let-go = Отменить выбор
help-zoom = Масштаб
key-right-click = Правая кнопка
key-wheel = Колесо

## Tanks on the Ring: menus

ring-goal = Артиллерийская дуэль, в которую можно играть на слух. Найдите врага по мотору, задайте дальность, захватите цель и стреляйте.
ring-hint = С озвучкой. Клавиша R
ring-level = Уровень { $level }
menu-keys = Стрелки вверх и вниз — выбор, Enter — открыть.
back = Назад
go-on = Дальше
save-and-leave = Сохранить и выйти
training = Обучение
new-career = Новая карьера
practice = Свободная игра
learn-sounds = Изучить звуки
open-arena = Открыть арену или кампанию друга
open-arena-text = Выберите, где лежит файл. Нажмите букву, чтобы перейти к имени на эту букву.
folder-downloads = Загрузки
folder-documents = Документы
folder-desktop = Рабочий стол
folder-home = Домашняя папка
folder-named = { $name }, папка
folder-above = Папка уровнем выше
not-by-ear = Там есть уровень другой игры, в которую нельзя играть на слух. Откройте файл в разделе «Другие игры».
ring-campaign = Кампания из арен
sound-and-speech = Звук и речь
other-games = Другие игры
continue-career = Уровень { $level }: продолжить
continue-earlier = Продолжить с предыдущего сохранения, уровень { $level }
new-career-question = Сохранённая карьера будет заменена.
keep-career = Оставить мою карьеру
give-up-career = Начать заново
career-brief = Врагов: { $enemies }. Попыток: { $attempts }.
attempts-bought = За очки куплены попытки, теперь их { $attempts }. Осталось очков: { $points }.
career-lost = Карьера возвращается на уровень { $level }.
career-complete = Пройдены все 170 уровней. Ринг ваш.
career-not-saved = Карьера не сохранена. { $cause }.
career-overtaken = Карьера продолжена в другом окне. Пункт «Продолжить» загрузит её оттуда.
experience = Опыт
experience-text = Очков опыта: { $points }. Стрелка вправо добавляет очко, стрелка влево возвращает его. Enter — применить, { $cancel } — отложить на потом.
improvement = { $name }: вложено { $points }, станет { $figure }; осталось { $left }
apply-experience = Применить
practice-text = Стрелки влево и вправо меняют номер, Enter начинает игру. Ниже — готовые арены.
practice-level = Уровень { $level }
practice-stage = Уровень { $level }, шагами по десять
options-text = Стрелки влево и вправо меняют настройку.
setting-is = { $name }: { $value }
setting-in-percent = { $name }: { $percent } { $percent ->
        [one] процент
        [few] процента
       *[other] процентов
    }
setting-voice = Голос
voice-trial = Чтобы оставить его, нажмите стрелку вниз, а затем Enter. Иначе через { $seconds } секунд вернётся прежний голос.
voice-go-back = Вернуть прежний голос
voice-keep = Оставить этот голос
no-reader = Программа экранного доступа не запущена
setting-bearings = Путь к врагу
volume-speech = Речь
speech-rate = Темп речи
rebind-text = Нажмите Enter, а затем новую клавишу. Если она занята, клавиши поменяются местами.
keys-are-reset = Восстановлены стандартные клавиши
pause-describes-keys = Клавиша P включает паузу. В паузе каждая клавиша сообщает, что она делает.
paused-by-ear = Пауза. Любая клавиша скажет, что она делает. P продолжает игру, Escape открывает меню.
game-on = Вперёд
speed-is = Скорость игры { $speed }
key-does = { $key }: { $what }
key-does-nothing = ничего не делает
key-full-screen = во весь экран

## Tanks on the Ring: sounds

learn-text = Наденьте наушники. Каждый звук идёт после своего названия. Enter повторяет его.
sample-ahead = Танк ученика впереди
sample-left = Он же слева
sample-right = Он же справа
sample-behind = Сзади: ниже и глуше
sample-far = Вдалеке
sample-mark-beyond = Круговой радар, высокий тон: цель дальше прицела
sample-mark = Круговой радар: цель на дальности прицела
sample-mark-short = Круговой радар, низкий тон: цель ближе прицела
sample-bonus-mark = Круговой радар: бонус
sample-lock = Пиковый радар: захват
sample-direct = Пиковый радар: стреляйте, попадание будет прямым
source-professional = Танк профессионала
source-ace = Танк аса
source-healer = Лекарь
source-fortress = Крепость
source-wall = Стена
source-beacon = Маяк станции
source-transformer = Трансформатор
source-pack = Боекомплект
source-gunner = Ваш наводчик, пешком
source-fire = Горящий танк
source-bonus = Бонус
source-hidden = Скрытый бонус
sample-own-engine = Ваш мотор
sample-shot = Ваш выстрел
sample-reloaded = Заряжено
sample-refused = Сейчас это невозможно
sample-enemy-shot = Выстрел врага
sample-burst = Разрыв снаряда
sample-hit = Вы попали
sample-shield = Сработал щит или покровитель
sample-hurt = Вас задело
sample-collision = Столкновение
sample-destroyed = Танк уничтожен
sample-new-tank = Новый враг
sample-new-bonus = Появился бонус
sample-pickup = Вы что-то получили
sample-zone = Граница безопасной зоны

## Tanks on the Ring: in play

health = Здоровье
armour = Броня
battery = Батарея
attempts = Попытки
gear = Передача
heading = Курс
peak-radar = Пиковый радар
sight-direct = Прямое попадание
sight-miss = Мимо на { $metres } м
sight-no-lock = Нет захвата
compass-letters = С В Ю З
compass = { $sector ->
        [0] север
        [1] северо-восток
        [2] восток
        [3] юго-восток
        [4] юг
        [5] юго-запад
        [6] запад
       *[7] северо-запад
    }
gear-reverse = Назад
gear-stop = Стоп
gear-first = Первая
gear-second = Вторая
gear-third = Третья
range-is = { $range }
radars-on = Радары включены
radars-off = Радары выключены
entered-zone = В безопасной зоне
left-zone = Вне безопасной зоны
left-zone-unloaded = Вне безопасной зоны. Орудие заряжается
at-transformer = У трансформатора
direct-hit = Прямое попадание
hit-for = Попадание, { $damage }
shield-held = Щит
hit-the-wall = Стена. Потеряно здоровья: { $damage }
collision = Столкновение. Потеряно здоровья: { $damage }
tank-destroyed = Уничтожен
healer-destroyed = Лекарь уничтожен
fortress-destroyed = Крепость уничтожена
second-attempt = Враг купил вторую попытку
tank-added = Новый вражеский танк
attempt-lost = Вас уничтожили, вы снова на станции. Осталось попыток: { $attempts }
running-low = { $supply }: на исходе
ran-out = { $supply }: ноль
bought = { $supply }: плюс { $amount }. Потрачено очков: { $cost }
on-credit = В долг
pack-blew-up = Вы наехали на боекомплект
gunner-left = Наводчик пошёл за боекомплектом. Дождитесь его
gunner-left-behind = Вы оставили наводчика. Вернитесь за ним
invisibility-ended = Вас снова видно
took-bonus = { $kind }: плюс { $amount }
took-info = Инфокарта. Всего: { $cards }
took-multiplier = Множитель: плюс { $percent } { $percent ->
        [one] процент
        [few] процента
       *[other] процентов
    }
took-destroyer = Разрушитель. Взорвано танков: { $tanks }
took-surprise = Сюрприз! Ещё одна попытка
card-place = Координаты { $x }, { $y }, направление: { $compass }
card-course = Курс { $degrees }, скорость { $speed }
card-crew = Водитель: { $driver }. Наводчик: { $gunner }
card-number = Инфо { $number }
tell-health = Здоровье { $health }, броня { $armour }
tell-patron = Покровитель отведёт снарядов: { $shells }
tell-invisibility = Невидимость: { $seconds } { $seconds ->
        [one] секунда
        [few] секунды
       *[other] секунд
    }
tell-shells = Снарядов { $shells }, дальность { $range }
tell-amplifier = Снарядов, усиленных на { $boost } { $boost ->
        [one] процент
        [few] процента
       *[other] процентов
    }: { $shells }
tell-fuel = Топливо: { $litres } { $litres ->
        [one] литр
        [few] литра
       *[other] литров
    }
tell-tanker = До приезда заправщика { $seconds } { $seconds ->
        [one] секунда
        [few] секунды
       *[other] секунд
    }
tell-battery = Батарея { $percent } { $percent ->
        [one] процент
        [few] процента
       *[other] процентов
    }
tell-points = Очков: { $points }
tell-debt = Долг в очках: { $points }
tell-attempts = Попыток: { $attempts }
tell-cards = Инфокарт: { $cards }
tell-position = Координаты { $x }, { $y }. Курс { $degrees }, { $compass }
tell-enemies = Осталось врагов: { $count }
tell-lead = Ближайшего врага не слышно, направление — { $compass }
way-to-station = Станция: { $way }
way-to-enemy = Ближайший: { $way }
way-to-pack = Боекомплект: { $way }
way-to-gunner = Наводчик: { $way }
no-pack = Боекомплект появится, когда кончатся снаряды
way-ahead = прямо, { $metres } { $metres ->
        [one] метр
        [few] метра
       *[other] метров
    }
way-behind = позади, { $metres } { $metres ->
        [one] метр
        [few] метра
       *[other] метров
    }
way-left = { $degrees } { $degrees ->
        [one] градус
        [few] градуса
       *[other] градусов
    } влево, { $metres } { $metres ->
        [one] метр
        [few] метра
       *[other] метров
    }
way-right = { $degrees } { $degrees ->
        [one] градус
        [few] градуса
       *[other] градусов
    } вправо, { $metres } { $metres ->
        [one] метр
        [few] метра
       *[other] метров
    }
ring-cleared = Все враги уничтожены.
no-attempts-left = Попыток больше нет.

## Tanks on the Ring: training

training-text = Наденьте наушники. Вам предстоит заправиться, съездить за снарядами, найти танк и уничтожить его. Отстреливаться он не будет.
key-to-press = { $id ->
        [key-up] стрелку вверх
        [key-down] стрелку вниз
        [key-left] стрелку влево
        [key-right] стрелку вправо
        [key-space] пробел
        [key-named] { $key }
        [button-south] нижнюю кнопку
        [button-east] правую кнопку
        [button-west] левую кнопку
        [button-north] верхнюю кнопку
        [button-left-bumper] левый бампер
        [button-right-bumper] правый бампер
       *[other] «{ $key }»
    }
enter-repeats-lesson = Enter повторяет урок.
training-done = Обучение пройдено. Настоящие враги ездят и стреляют, так что слушайте внимательно.
lesson-refuel = Вы на заправочной станции, в безопасной зоне. В другие места топливо привозит заправщик. Чтобы заправиться, нажмите { $refuel }.
lesson-turn = У вас нет снарядов. Слышите тиканье? Это боекомплект. Чтобы узнать путь к нему, нажмите { $way }. Удерживайте { $left } или { $right }, пока он не окажется прямо впереди.
lesson-drive = Боекомплект впереди. Наезжать на него нельзя: будьте готовы нажать { $stop }, чтобы остановиться. Нажмите { $faster } один раз, чтобы поехать на первой передаче.
lesson-fetch = Остановитесь: нажмите { $stop }. Затем нажмите { $fetch }, чтобы послать наводчика, и дождитесь его.
lesson-find = Теперь найдите врага по звуку мотора. Когда враг сзади, звук ниже и глуше. Удерживайте { $left } или { $right }, пока мотор не зазвучит отчётливо и посередине.
lesson-mark = Радар пискнет, когда танк окажется примерно на дальности прицела. Чтобы изменить её, нажимайте { $further } или { $nearer }. Нажмите { $faster }, чтобы поехать, и держите звук мотора посередине.
lesson-lock = Остановитесь: нажмите { $stop }. Это отметка радара. Низкий тон — цель ближе прицела: нажмите { $slower }, чтобы сдать назад. Высокий — цель дальше прицела: нажмите { $faster }, чтобы подъехать. Держите цель впереди, пока не пойдут частые сигналы.
lesson-fire = Остановитесь: нажмите { $stop }. Есть захват. Короткими нажатиями доворачивайте в сторону сигналов, чтобы они участились. Если тон высокий или низкий, немного подайте вперёд или назад. Когда звук станет непрерывным, нажмите { $fire }.

## Gamepads

way-to-the-ring = Главное меню «Танчиков». Нажмите R, чтобы открыть «Танки на ринге»: в них играют на слух.
career-resumed = Игра продолжается с того же места. Передача: { $gear }.
key-repeats-lesson = повторяет урок в обучении
paused-to-ask = Пауза. Каждая клавиша называет своё действие

## Campaigns

campaign = Кампания
continue-campaign = Продолжить
levels-won = Пройдено { $won } из { $all }
campaign-won = Все уровни пройдены.
level-won = Пройден
level-not-won = Ещё не пройден
next-level = Следующий
all-levels = К уровням
empty-campaign = В кампании нет уровней.
campaign-completed = Это был последний уровень. Кампания пройдена!

## Sharing

by-author = Автор: { $author }.
verbatim = { $text }
edit-level = Открыть в редакторе
cannot-edit = Не удаётся открыть редактор
editor = Редактор
upload-file = Выбрать файл на этом устройстве

## Touch and small screens

touch-fire = Огонь
touch-boost = Газ
ring-reports = Ещё…
tap-again = Коснитесь ещё раз, чтобы построить
how-to-build-by-touch = Коснитесь башни, а затем дважды — свободной земли. Коснитесь построенной башни, чтобы улучшить или продать её.
paused-to-build-by-touch = Пауза, но строить можно
figures-and-options = Показатели и настройки
enemies-short = Враги
next-wave-short = До волны
ring-button-left = Влево
ring-button-right = Вправо
ring-button-faster = Вперёд
ring-button-slower = Назад
ring-button-stop = Стоп
ring-button-further = Дальше
ring-button-nearer = Ближе
ring-button-fire = Огонь
ring-button-radar = Радары
ring-button-refuel = Залить бак
ring-button-charge = Заряд
ring-button-fetch = Забрать
ring-button-info = Инфо
ring-button-tellhealth = Здоровье
ring-button-tellshells = Снаряды
ring-button-tellfuel = Топливо
ring-button-tellbattery = Батарея
ring-button-tellpoints = Очки
ring-button-tellposition = Где я
ring-button-tellenemies = Враги
ring-button-tellstation = К станции
ring-button-tellpack = К снарядам
ring-button-repeat = Повтор
back-to-sent = Вернуться: «{ $name }»

## Recorded games

ok = ОК
cancel = Отмена
watch-again = Пересмотреть
watching-by-ear = Идёт повтор партии. Escape — назад.
race-my-best = Обогнать свой рекорд
leave-ghost = Играть без призрака
ghost-has-won = В лучшей партии вы к этому времени уже победили
ghosts-time = Время призрака
no-ghost = Ни одну из ваших побед здесь нельзя повторить в точности. Выиграйте ещё раз, и с этой партией можно будет состязаться.
save-my-games = Сохранить мои партии
save-my-games-title = Мои партии
no-games-yet = Здесь вы ещё не играли, и сохранять пока нечего.
games-to-save = Ваши партии («{ $name }») можно отправить автору: он увидит, как вы играли. Всего партий: { $games }.
games-left-out = Все партии в один файл не помещаются. Не вошли последние: { $games }.
your-name = Ваше имя (необязательно)
games-privacy = Сохраняются только уровни, ваши нажатия и это имя. Сама игра ничего не отправляет.
save-by-ear = Если хотите, введите имя. Enter сохраняет файл. Чтобы скопировать код, нажмите Tab два раза и Enter. Escape — назад.
save-a-file = В файл
copy-a-code = Копировать код
games-saved = Партии сохранены в файле «{ $file }». Отправьте его автору.
games-copied = Код скопирован, знаков в нём: { $characters }. Вставьте его в сообщение автору.
checking-games = Партии проверяются
recorded-games = Записи партий
game-of = { $who }, партия { $number }
game-of-nobody = Партия { $number }
played-by-script = Сценарий
played-by-bot = Бот «{ $bot }»
won-in = победа за { $time }
lost-at = поражение на { $time }
given-up-at = брошена на { $time }
standing-two-players = вдвоём
standing-helped = с читами или лимитами
standing-later-round = не первый раунд
not-verified = не подтверждено
not-verified-because = Не подтверждено: { $cause }.
race-text = Бледный призрак — ваша лучшая партия с того же старта. Друг другу вы не мешаете.
ghosts-leaks = Прорывов у призрака
paused-by-touch = Пауза. Любая кнопка скажет, что она делает. Кнопка справа вверху открывает меню паузы.
signals = Сигналы
signal-state = { $signal }: { $owed ->
        [0] включён
       *[other] осталось { $owed }
    }
time-left = Осталось
you-were-seen = Вас заметили.
out-of-time = Время вышло.
flag-walled = Стены у флага
par = Норматив
par-is = Норматив — { $time }.
dead-end-reached = Это тупик: выиграть уже нельзя.
standing-with-bot = с ботом
out-of-reach = До оставшихся врагов мог добраться только выбывший игрок.
## Winning, and the first minute

stars = Звёзды
undo-sale = Отменить продажу: { $price }
record-waves = Рекорд: { $waves } { $waves ->
        [one] волна
        [few] волны
       *[many] волн
    }
endless = Без конца
endless-hint = До поражения
prompt-drive = Ехать: { $keys }
prompt-fire = Стрелять: { $keys }
prompt-take-tower = Возьмите башню с карточки. Для начала подойдёт Огонь.
prompt-place-tower = Поставьте её в зелёный круг: оттуда она попадает чаще всего.
prompt-call-wave = Постройте ещё одну башню и вызовите волну.
edges-have-opened = Края открылись: уезжайте за один и появитесь с другого.
finish-has-opened = Финиш открыт.
