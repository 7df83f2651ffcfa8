## Tiles

tile-ground = Земля
tile-concrete = Бетон
tile-metal = Металл
tile-red_wall = Красная стена
tile-hedgehog = Ёж
tile-green_bush = Зелёный куст
tile-grey_bush = Серый куст
tile-base = База
tile-finish = Финиш
tile-flag = Флаг
tile-entry = Вход
tile-white_tank = Белый танк
tile-red_tank = Красный танк
tile-road = Дорога
tile-water = Вода
tile-ice = Лёд
tile-arrow_up = Стрелка вверх
tile-arrow_right = Стрелка вправо
tile-arrow_down = Стрелка вниз
tile-arrow_left = Стрелка влево

## Rules

unit-cells = кл.
unit-percent = %
unit-pixels = пкс
unit-speed = пкс/с
unit-seconds = с
rule-lives = Жизни
rule-player_speed = Скорость игрока
rule-player_reload = Перезарядка игрока
rule-shield_time = Щит после попадания
rule-turn_time = Разворот на месте
rule-assist = Помощь на углах
rule-boost_speed = Скорость с ускорением
rule-fuel_time = Топлива хватает на
rule-refuel_time = Заправка за
rule-shell_speed = Скорость снаряда
rule-random_enemies = Случайные враги
rule-red_share = Доля красных
rule-enemy_distance = Отступ от базы
rule-white_speed = Скорость белых
rule-white_armour = Броня белых
rule-white_fire_period = Белые стреляют раз в
rule-white_turn_period = Поворот белых раз в
rule-blocked_pause = Пауза у преграды
rule-red_speed = Скорость красных
rule-red_armour = Броня красных
rule-red_reload = Перезарядка красных
rule-star_lives = Жизней за звезду
rule-green_period = Смена кустов раз в
rule-green_flicker = Мерцание кустов
rule-enemies_per_round = Новых врагов за раунд
rule-most_round_enemies = Предел роста врагов

## Problems. These ids are also their stable codes.

no-base = Нет базы, с которой стартует игрок.
no-finish = Нет финиша.
extra-finish = Финиш должен быть один, а их { $count }.
extra-base = Баз должно быть не больше двух, а их { $count }.
foreign-tile = «{ $tile }» — плитка другой игры ({ $count ->
        [one] { $count } клетка
        [few] { $count } клетки
       *[many] { $count } клеток
    }).
finish-sealed = { $cause }
sealed-by-walls = До финиша не добраться, даже простреливая бетон.
finish-beyond-edges = До финиша можно добраться только через края, а они открываются, когда подбит танк.
too-many-enemies = Врагов { $count }, а должно быть не больше { $most }.
no-room-for-enemies = Места хватит только на { $room ->
        [one] { $room } случайный танк
        [few] { $room } случайных танка
       *[many] { $room } случайных танков
    } из { $wanted }.

## Starting and generating

unplayable = На этом уровне нельзя играть. { $cause }
bad-size = размер карты { $width }×{ $height }, а каждая сторона должна быть от { $least } до { $most } клеток
bad-percentage = { $tile }: нужно от 0 до 100 %, а не { $found }
tiles-do-not-fit = Не помещается: нужно клеток — { $wanted }, свободно — { $room }.
walls-leave-no-way = Не помещается: неразрушимых стен — { $wanted }, и проезда не остаётся. Места хватит на { $room }.
sealed-outside-area = Стены за пределами выделения не оставляют проезда.
no-room-for = Нет свободной клетки для плитки «{ $tile }».

## Level files

at-place = строка { $line }, столбец { $column }: { $cause }
empty-file = файл пуст
file-too-large = файл больше предела в { $mebibytes } МиБ
bad-encoding = строка { $line } не в кодировке { $encoding }; сохраните файл в UTF-8
newer-version = версия формата файла — { $found }, а программа знает только { $known }; обновите программу
unknown-word = «{ $found }» нет среди допустимых значений: { $known }
unknown-word-near = неизвестное слово «{ $found }»; может быть, «{ $nearest }»?
unknown-field = неизвестное поле: { $cause }
missing-field = не хватает поля «{ $field }»
repeated-field = поле «{ $field }» задано дважды
bad-value = в «{ $field }» нужно { $wanted }, а не { $found }
whole-number-between = целое число от { $least } до { $most }
number-between = число от { $least } до { $most }
wanted-version = целое число от 1
wanted-seed = целое число от 0 до 18446744073709551615
wanted-text = указать текст в прямых двойных кавычках
wanted-row = указать ряды в прямых двойных кавычках
text-too-long = «{ $field }» длиннее предела в { $most } символов
ragged-row = длина ряда { $row } — { $length }, а остальных — { $width }
trimmed-row = длина ряда { $row } — { $length }, а самого длинного — { $width }; если пробелы в конце рядов были обрезаны, дополните каждый ряд точками
unknown-symbol = неизвестный символ «{ $symbol }» ({ $code }) в клетке { $cell }; плитки: { $known }
unexpected-symbol = неожиданный символ «{ $symbol }» ({ $code }); текст пишется в прямых двойных кавычках
bad-escape = обратную косую черту в тексте нужно удвоить: \\
comma-in-number = в числе стоит запятая; дробь пишется через точку, например 1.5, а тысячи — без разделителя
odd-space = здесь особый пробел ({ $code }); наберите обычный
expected-symbol = ожидалось «{ $symbol }»
expected-name = ожидалось имя без кавычек
bad-name = «{ $name }» — не имя; имена состоят из букв, цифр и «_»
unclosed-text = не хватает закрывающей кавычки
quote-in-text = здесь текст кончается; кавычку внутри него пишите как \"
ends-early = файл обрывается
text-after-end = после закрывающей скобки есть ещё текст
nested-too-deeply = слишком глубокая вложенность скобок
bad-syntax = ошибка в синтаксисе RON ({ $detail })
cannot-write-level = уровень нельзя записать: { $cause }
reads-back-changed = при открытии он оказался бы другим

## Key scripts

in-script-step = шаг { $number } («{ $step }»): { $cause }
script-step-form = шаг — это клавиши, двоеточие и секунды, например up+fire:0.5 или wait:1
script-seconds = время — это число секунд от 0 до { $most }
script-too-long = в сценарии не больше { $steps } шагов и { $seconds } секунд

## Games

game-tanchiki = Танчики

## Routes

route-none = пути нет
route-open = путь: { $steps } { $steps ->
        [one] шаг
        [few] шага
       *[many] шагов
    }
route-over-edges = путь: { $steps } { $steps ->
        [one] шаг
        [few] шага
       *[many] шагов
    }, через край
route-shooting = путь: { $steps } { $steps ->
        [one] шаг
        [few] шага
       *[many] шагов
    }, сломать стен: { $walls }
game-flag = Оборона флага
misfit-tile = Плитки «{ $tile }» в этой игре нет (клеток: { $count }).
misfit-rule = Правило «{ $rule }» будет удалено.
misfit-pace = Настройка темпа будет удалена.

## Flag Defence

rule-crate_distance = Ящик не дальше
rule-enemies = Всего врагов
rule-enemies_at_once = Врагов сразу
rule-entry_period = Новый враг раз в
rule-entry_shield = Щит при появлении
rule-enemy_speed = Скорость врага
rule-enemy_reload = Перезарядка врага
rule-enemy_aim_time = Враг целится
rule-enemy_turn_period = Враг поворачивает раз в
rule-tank_pressure_time = Танк идёт на флаг через
rule-game_pressure_time = Все идут на флаг через
no-flag = На карте нет флага.
no-entry = На карте нет входа для врагов.
extra-flag = Флаг должен быть один, а их { $count }.
entry-sealed = Этот вход отгорожен от игрока, и его врагов невозможно уничтожить.
flag-unreachable = Враги из этого входа никогда не доберутся до флага.

bot-novice = Новичок
bot-regular = Любитель
bot-expert = Мастер
aim-met = бот-любитель выиграл { $rate } % партий из { $games }
aim-missed = не найден уровень с долей побед { $target } ± { $tolerance } %. У ближайшего она равна { $rate } %

## Tower Defence

unit-units = ед.
unit-units-a-second = ед./с
too-many-keys = в одном шаге может быть не больше { $most } клавиш
order-needs-a-cell = для «{ $order }» нужны столбец и строка, например { $order }@3x4
order-has-no-cell = для «{ $order }» клетка не нужна
road-broken = От этого входа нет дороги к выходу.
no-waves = Нет ни одной волны.
empty-wave = Волна { $wave } пуста.
crowded-wave = В волне { $wave } больше { $most } монстров.
entry-gone = Волна { $wave } должна появиться в клетке { $cell }, но там нет входа.
nowhere-to-build = Нет земли, с которой башня достала бы до дороги.
too-few-points = Начальных очков не хватает ни на одну башню.
game-towers = Башенная оборона
misfit-waves = Волны будут удалены.
in-wave = волна { $wave }: { $cause }
too-many-waves = волн в уровне может быть не больше { $most }
too-many-groups = групп в волне может быть не больше { $most }
wanted-groups = волна — это список групп, например { $example }
wanted-cell = указать столбец и строку, например (0, 3)
tower-fire = Огонь
tower-ice = Лёд
tower-dark = Тьма
monster-walker = Ходок
monster-runner = Бегун
monster-brute = Громила
monster-giant = Великан
rule-start_points = Очки в начале
rule-first_wave_delay = Первая волна через
rule-wave_pause = Пауза между волнами
rule-early_bonus = Бонус за секунду до срока
rule-second_research_price = Изучение уровня 2
rule-third_research_price = Изучение уровня 3
rule-upgrade_share = Улучшение, от цены башни
rule-upgrade_damage_gain = Улучшение: урон
rule-upgrade_range_gain = Улучшение: дальность
rule-sale_share = Возврат при продаже
rule-burn_damage = Горение, урон в секунду
rule-burn_time = Горение длится
rule-slow_speed = Скорость при замедлении
rule-slow_time = Замедление длится
rule-shadow_damage_gain = Тень добавляет урона
rule-shadow_time = Тень длится
rule-overshoot = Перелёт за дальность
rule-small_radius = Радиус малых монстров
rule-large_radius = Радиус больших монстров
rule-bend_time = Поворот на изгибе
rule-monster_health = Здоровье всех монстров
rule-fire_damage = Огонь: урон
rule-fire_reload = Огонь: перезарядка
rule-fire_shot_speed = Огонь: скорость снаряда
rule-fire_range = Огонь: дальность
rule-fire_price = Огонь: цена
rule-ice_damage = Лёд: урон
rule-ice_reload = Лёд: перезарядка
rule-ice_shot_speed = Лёд: скорость снаряда
rule-ice_range = Лёд: дальность
rule-ice_price = Лёд: цена
rule-dark_damage = Тьма: урон
rule-dark_reload = Тьма: перезарядка
rule-dark_shot_speed = Тьма: скорость снаряда
rule-dark_range = Тьма: дальность
rule-dark_price = Тьма: цена
rule-walker_health = Ходок: здоровье
rule-walker_speed = Ходок: скорость
rule-walker_points = Ходок: очки
rule-runner_health = Бегун: здоровье
rule-runner_speed = Бегун: скорость
rule-runner_points = Бегун: очки
rule-brute_health = Громила: здоровье
rule-brute_speed = Громила: скорость
rule-brute_points = Громила: очки
rule-giant_health = Великан: здоровье
rule-giant_speed = Великан: скорость
rule-giant_points = Великан: очки
refusal-too-dear = Не хватает очков
refusal-no-site = Башне нужна свободная земля
refusal-too-many-towers = Больше башен построить нельзя
refusal-not-researched = Сначала изучите следующий уровень
refusal-at-top-level = Это высший уровень
refusal-no-wave = Сейчас вызвать волну нельзя
refusal-no-tower = Там нет башни
cannot-be-lost = Монстров меньше, чем жизней, поэтому проиграть невозможно.

## Tanks on the Ring

game-ring = Танки на ринге
unit-metres = м
unit-metres-a-second = м/с
unit-degrees = °
misfit-arena = На арене нет плиток, а на карте — объектов, поэтому уровень будет создан заново.
too-many-objects = объектов в уровне может быть не больше { $most }
games-out-of-range = бот играет от 1 до { $most } партий
object-out-of-place = координаты объекта { $number } должны быть целым числом метров от 0 до { $most }
level-is-no-arena = объекты есть только на уровнях «Танков на ринге»
level-lacks-cell = на уровне нет клетки { $cell }
wanted-place = указать целое число метров от 0 до { $most }, например (3000, 3800)
outside-the-ring = Объект в точке ({ $x }, { $y }) находится за пределами ринга.
enemy-in-the-zone = Враг в точке ({ $x }, { $y }) стоит в безопасной зоне.
crew-student = Ученик
crew-professional = Профессионал
crew-ace = Ас
trait-automatic = Автопушка
trait-anti-radar = Антирадар
trait-shield = Щит
trait-healer = Лекарь
bonus-info = Инфокарта
bonus-points = Очки
bonus-shells = Снаряды
bonus-fuel = Топливо
bonus-battery = Батарея
bonus-armour = Броня
bonus-multiplier = Множитель
bonus-amplifier = Усилитель
bonus-invisibility = Невидимость
bonus-patron = Покровитель
bonus-destroyer = Разрушитель
bonus-health = Здоровье
bonus-surprise = Сюрприз
refusal-in-the-zone = В безопасной зоне стрелять нельзя
refusal-reloading = Орудие перезаряжается
refusal-no-shells = Нет снарядов
refusal-no-gunner = Наводчика нет в танке
refusal-no-fuel = Нет топлива. Вызовите заправщик
refusal-flat-battery = Батарея разряжена
refusal-full = Запас уже полный
refusal-tanker-on-its-way = Заправщик уже едет
refusal-not-at-transformer = Зарядить батарею можно у трансформатора, в центре станции
refusal-no-pack = Боекомплекта сейчас нет
refusal-pack-too-far = Боекомплект слишком далеко
refusal-no-cards = Нет инфокарт
refusal-no-points = Мало очков. В долг дают, только когда запас кончился
rule-attempts = Попытки
rule-start_shells = Снаряды, от боезапаса
rule-start_fuel = Топливо, от бака
rule-start_battery = Заряд, от батареи
rule-start_armour = Броня, от предела
rule-start_cards = Инфокарты
rule-ring_diameter = Диаметр ринга
rule-wall_width = Толщина стены
rule-zone_diameter = Диаметр безопасной зоны
rule-charging_diameter = Диаметр зоны зарядки
rule-zone_margin = Полоса вокруг зоны
rule-zone_reload = Перезарядка после зоны
rule-beacon_earshot = Маяк слышен за
rule-engine_earshot = Моторы слышны за
rule-tank_length = Длина танка
rule-player_health = Здоровье
rule-repair = Ремонт в минуту
rule-most_armour = Предел брони
rule-collision_damage = Урон от удара на 1 м/с
rule-first_gear = Первая передача
rule-second_gear = Вторая передача
rule-third_gear = Третья передача
rule-reverse_gear = Задний ход
rule-turn_rate = Поворот за секунду
rule-turn_tap = Поворот за нажатие
rule-turn_delay = Задержка поворота
rule-least_range = Наименьшая дальность
rule-most_range = Наибольшая дальность
rule-range_step = Шаг дальности
rule-shell_power = Мощность снаряда
rule-direct_hit = Прямое попадание до
rule-circular_band = Полоса кругового радара
rule-peak_band = Полоса пикового радара
rule-peak_angle = Угол пикового радара
rule-magazine = Боезапас
rule-shell_price = Цена снаряда
rule-pack_danger = Подрыв боекомплекта ближе
rule-pack_reach = Боекомплект берут с
rule-gunner_speed = Скорость наводчика
rule-loading_time = Погрузка длится
rule-boarding_distance = Наводчик садится с
rule-fuel_tank = Топливный бак
rule-fuel_range = Литра хватает на
rule-fuel_price = Литр на станции
rule-tanker_load = Заправщик везёт, литров
rule-tanker_price = Литр у заправщика
rule-tanker_time = Заправщик едет
rule-battery = Батарея
rule-battery_drain = Расход радаров в минуту
rule-charge_price = Цена процента заряда
rule-credit = Дают в долг
rule-least_supply = Запас в новой попытке
rule-enemy_health = Здоровье врага
rule-student_speed = Скорость ученика
rule-professional_speed = Скорость профессионала
rule-ace_speed = Скорость аса
rule-haste = Быстрее при бегстве
rule-most_attackers = Атакуют одновременно
rule-nearest_attack = Атакуют не ближе
rule-furthest_attack = Атакуют не дальше
rule-burst_shells = Снарядов в очереди
rule-burst_gap = Интервал в очереди
rule-student_scatter = Разброс ученика
rule-professional_scatter = Разброс профессионала
rule-student_clumsiness = Прибавка за уровень ниже 10
rule-shield_glow = Задетый щит виден
rule-healing = Лечение в секунду
rule-fortress_health = Здоровье крепости
rule-fortress_armour = Броня крепости
rule-fortress_wall = Стена отводит взрыв на
rule-fortress_period = Новый танк раз в
rule-earnings = Очки, от урона
rule-friendly_earnings = То же между врагами
rule-second_attempt_price = Вторая попытка врага
rule-attempt_price = Вторая попытка игрока
rule-tanks_per_experience = Танков на очко опыта
rule-healer_experience = Опыт, если лекарь первый
rule-fortress_experience = Опыт за крепость
rule-supply_step = Очко опыта: запас
rule-repair_step = Очко опыта: ремонт
rule-armour_step = Очко опыта: броня
rule-burning_time = Танк горит
rule-wreck_bonus = Пожаров с бонусом
rule-bonus_period = Бонус появляется раз в
rule-stray_bonuses = Всего случайных бонусов
rule-strays_per_enemy = И ещё за каждого врага
rule-bonus_reach = Подбирается с
rule-bonus_earshot = Бонус слышен за
rule-hidden_earshot = Скрытый слышен за
rule-bonus_points = Очков, не больше
rule-bonus_supply = Запаса, не больше
rule-bonus_armour = Брони, не больше
rule-bonus_multiplier = Множитель, не больше
rule-bonus_amplified = Усиленных снарядов
rule-bonus_amplifier = Усиление, не больше
rule-bonus_invisibility = Невидимость, не больше
rule-bonus_patron = Снарядов у покровителя
rule-bonus_destroyer = Танков у разрушителя
rule-bonus_health = Здоровья, не больше
rule-patron_threshold = Порог урона покровителя

## Campaigns

is-a-campaign = это кампания, а здесь нужен один уровень
repeated-level = «{ $path }» уже есть в кампании
too-many-levels = в кампании не больше { $most } уровней
path-leaves-folder = «{ $path }» ведёт за пределы папки кампании; в пути не может быть «..», «:» и косой черты в начале
bad-level-path = длина пути к уровню — от 1 до { $most } знаков
expected-level-or-campaign = ожидалось «Level(» или «Campaign(»
control-in-path = в пути не может быть переноса строки или табуляции; разделяйте папки знаком /: одиночная обратная косая черта может превратиться в такой символ

## Recorded games

is-recorded-games = это записи партий, а здесь нужен уровень
not-recorded-games = это не записи партий: записи начинаются с «Runs(»
number-of-games = в файле должно быть от 1 до { $most } партий и не больше { $levels } уровней
way-too-long = её путь длиннее, чем позволяет число шагов
games-too-long = партии вместе длиннее предела в { $hours } ч
game-too-long = она длиннее предела в { $hours } ч
in-level-of-games = уровень { $number }: { $cause }
in-game = партия { $number }: { $cause }
bad-way = «{ $found }» — не путь по этому уровню
hit-outside-level = попадание отмечено за пределами уровня
bad-hold = «{ $found }» — не клавиши с числом шагов
game-has-no-commands = в этой игре нет команды «{ $found }»
no-such-round = такого раунда не бывает
plays-out-otherwise = она идёт не так, как записано: запись изменили или с тех пор исправили правило
too-long-to-check = её повтор занял бы слишком много времени

## Objects and goals

signal-blue = Синий
signal-yellow = Жёлтый
signal-purple = Фиолетовый
signal-orange = Оранжевый
signal-pink = Розовый
signal-teal = Бирюзовый
object-key = { $signal ->
       *[Blue] Синий
        [Yellow] Жёлтый
        [Purple] Фиолетовый
        [Orange] Оранжевый
        [Pink] Розовый
        [Teal] Бирюзовый
    } ключ
object-switch = { $signal ->
       *[Blue] Синяя
        [Yellow] Жёлтая
        [Purple] Фиолетовая
        [Orange] Оранжевая
        [Pink] Розовая
        [Teal] Бирюзовая
    } кнопка
object-door = { $signal ->
       *[Blue] Синяя
        [Yellow] Жёлтая
        [Purple] Фиолетовая
        [Orange] Оранжевая
        [Pink] Розовая
        [Teal] Бирюзовая
    } дверь
object-teleport = Телепорт
object-mine = Мина
object-star = Звезда
object-sign = Табличка
pickup-shield = Щит
pickup-clock = Часы
pickup-grenade = Граната
pickup-gun = Пушка
pickup-shovel = Лопата
duty-roam = Бродит
duty-hunt = Охотится
duty-guard = На посту
duty-patrol = Патрулирует
attacker-plain = Обычный
attacker-fast = Быстрый
attacker-gunner = Стрелок
attacker-heavy = Тяжёлый
goal-destroy-all = Уничтожьте всех врагов, чтобы открыть финиш.
goal-unseen = Не попадайтесь на глаза часовым и патрулям.
goal-within = Доберитесь до финиша за { $seconds } с.
rule-alert_time = Красный часовой ищет
rule-pickup_shield_time = Щит действует
rule-clock_time = Часы замораживают на
rule-gun_shell_speed = Скорость быстрого снаряда
rule-gun_reload = Перезарядка с пушкой
rule-shovel_time = Стены от лопаты стоят
rule-fast_speed = Скорость быстрого танка
rule-heavy_armour = Броня тяжёлого танка
object-mention = Объект { $number } ({ $object } в { $cell })
object-misplaced = { $object } { $cause }.
placed-outside = стоит за пределами карты
placed-on-tile = стоит на плитке «{ $tile }»
placed-on-object = стоит на объекте { $number }
leads-to-itself = ведёт сам в себя
leads-outside = ведёт в { $cell }, за пределы карты
leads-into-wall = ведёт в { $cell }, где танк стоять не может
foreign-object = { $object } — из другой игры.
patrol-broken = { $object } { $cause }.
patrol-empty = остался без маршрута
patrol-blocked = не может проехать из { $from } в { $to } по прямой или с одним поворотом и остановиться там
signal-never-on = { $object } ждёт сигнала «{ $signal }», но подать его нечему.
sealed-by-doors = Никакой порядок ключей, кнопок и дверей не приводит к финишу.
sealed-by-enemies = Невозможно уничтожить всех врагов и после этого доехать до финиша.
dead-end = Попав сюда, игрок уже не сможет победить.
check-incomplete = Проверка не смогла выяснить, { $cause }.
unknown-if-winnable = можно ли пройти уровень: вариантов слишком много
unknown-route = как пройти уровень: решение есть, но вариантов слишком много
unknown-dead-ends = есть ли на уровне тупики: вариантов слишком много
misfit-objects = Объекты, которых нет в этой игре, будут удалены: { $count }.
misfit-goals = Цели будут удалены.
misfit-players = Эта игра — для одного игрока.
in-object = объект { $number } ({ $name }): { $cause }
wanted-object = объект — это имя и поля, например Key(at: (3, 0), gives: Blue)
wanted-patrol = указать список клеток, например Patrol([(3, 3), (7, 3)])
patrol-too-long = в маршруте патруля не больше { $most } клеток
bad-field = «{ $field }» не может быть { $found }
wanted-within = срок записывается как Within(90), в секундах
repeated-goal = цель «{ $goal }» указана дважды
not-for-two = { $game } — игра для одного
unknown-brakes = можно ли пройти уровень. Это возможно, только если тормозить на льду о другой танк
leads-onto-tank = ведёт в { $cell }, где стоит танк
seen-at-start = Этот танк видит игрока на старте, поэтому игра сразу проиграна.
## Причины

tank-player = Игрок
tank-partner = Второй игрок
tank-white = Белый танк
tank-red = Красный танк
tank-yellow = Обычный танк
tank-fast = Быстрый танк
tank-gunner = Стрелок
tank-heavy = Тяжёлый танк
cause-placed = { $what } в { $place }
cause-random = { $tank } (случайный)
cause-entered = { $tank } из входа { $cell }
cause-sighting = { $tank } замечает игрока
cause-capture = { $tank } захватывает флаг
cause-leak = { $monster } из волны { $wave }
cause-stray = Танки, не расставленные заранее
cause-own = Снаряды самого игрока
ring-tank = Танк
ring-fortress = Крепость

## Изменения и находки

change-add = Добавить в { $place }: { $what }
change-remove = Убрать из { $place }: { $what }
change-replace = В { $place }: вместо «{ $from }» — «{ $to }»
change-mirrored = { $change }, с отражением
change-number = { $what }: с { $from } до { $to }
change-with-unit = { $change } { $unit }
change-reload = { $tank } в { $place }, перезарядка
change-count = Волна { $wave }, { $kind }, число
change-health = Волна { $wave }, { $kind }, здоровье
change-gunner = Танк в { $place }, наводчик: вместо «{ $from }» — «{ $to }»
short-cut-over-edge = Через край поля путь намного короче. Шагов: { $steps } вместо { $route }.
short-cut-through-concrete = Сквозь бетон путь намного короче. Шагов: { $steps } вместо { $route }.
won-blindly = Если ехать по маршруту вслепую, доля побед — { $rate } %.
idle-enemy = Танк в { $place } ни разу не попадает в игрока и сам не получает попаданий.{ $others ->
        [0] {""}
       *[other] {" "}Ещё таких: { $others }.
    }
idle-key = Для победы не требуется: { $what } в { $place }.
idle-area = Ни один бот не заезжает в область вокруг { $place }, а это { $share } % поля.
wave-spike = В волне { $wave } прорывается намного больше монстров, чем в соседних: { $leaks } за партию.
bots-time-out = { $bot } не укладывается во время (партий: { $count } из { $games }), поэтому его результат сомнителен.
bots-out-of-order = { $weaker } побеждает чаще, чем { $stronger }, поэтому результаты сомнительны.
## Themes

theme-meadow = Луг
theme-desert = Пустыня
theme-snow = Снег
theme-night = Ночь
refusal-no-sale = Отменить продажу можно только в той же паузе.
layout-scatter = Россыпь
layout-rooms = Комнаты
layout-caves = Пещеры
layout-maze = Лабиринт
