## Tiles

tile-ground = Ground
tile-concrete = Concrete
tile-metal = Metal
tile-red_wall = Red wall
tile-hedgehog = Hedgehog
tile-green_bush = Green bush
tile-grey_bush = Grey bush
tile-base = Base
tile-finish = Finish
tile-flag = Flag
tile-entry = Entry
tile-white_tank = White tank
tile-red_tank = Red tank
tile-road = Road
tile-water = Water
tile-ice = Ice
tile-arrow_up = Arrow up
tile-arrow_right = Arrow right
tile-arrow_down = Arrow down
tile-arrow_left = Arrow left

## Rules

unit-cells = cells
unit-percent = %
unit-pixels = px
unit-speed = px/s
unit-seconds = s
rule-lives = Lives
rule-player_speed = Player speed
rule-player_reload = Player reload
rule-shield_time = Shield after a hit
rule-turn_time = Turn on the spot
rule-assist = Corner assist
rule-boost_speed = Boosted speed
rule-fuel_time = Fuel lasts
rule-refuel_time = Fuel refills in
rule-shell_speed = Shell speed
rule-random_enemies = Random enemies
rule-red_share = Share of red
rule-enemy_distance = Distance from base
rule-white_speed = White speed
rule-white_armour = Hits white survives
rule-white_fire_period = White fires every
rule-white_turn_period = White turns every
rule-blocked_pause = Pause when blocked
rule-red_speed = Red speed
rule-red_armour = Hits red survives
rule-red_reload = Red reload
rule-star_lives = Lives from the star
rule-green_period = Green moves every
rule-green_flicker = Green flickers for
rule-enemies_per_round = Enemies added a round
rule-most_round_enemies = Rounds add up to

## Problems. These ids are also their stable codes.

no-base = There is no base for the player to start on.
no-finish = There is no finish.
extra-finish = There are { $count } finishes, and a level has only one.
extra-base = There are { $count } bases, and a level has a use for two at most.
foreign-tile = “{ $tile }” is a tile of another game ({ $count ->
        [one] 1 cell
       *[other] { $count } cells
    }).
finish-sealed = { $cause }
sealed-by-walls = The finish cannot be reached, even by shooting concrete.
finish-beyond-edges = The finish can be reached only across the edges, which open when a tank is destroyed.
too-many-enemies = There are { $count } enemies, and the limit is { $most }.
no-room-for-enemies = There is room for only { $room ->
        [one] 1 random tank
       *[other] { $room } random tanks
    } out of { $wanted }.

## Starting and generating

unplayable = The level cannot be played. { $cause }
bad-size = the map is { $width }×{ $height }, and each side must be from { $least } to { $most } cells
bad-percentage = { $tile } must be from 0 to 100 %, not { $found }
tiles-do-not-fit = These numbers do not fit: the cells needed are { $wanted }, and those free { $room }.
walls-leave-no-way = These numbers do not fit: { $wanted } unbreakable walls leave no way through. There is room for { $room }.
sealed-outside-area = Walls outside the selection leave no way through.
no-room-for = There is no free cell for the tile “{ $tile }”.

## Level files

at-place = line { $line }, column { $column }: { $cause }
empty-file = the file is empty
file-too-large = the file is larger than the limit of { $mebibytes } MiB
bad-encoding = line { $line } is not { $encoding } text; save the file as UTF-8
newer-version = the file has format version { $found }, which is newer than this program's { $known }; update the program
unknown-word = “{ $found }” is not one of: { $known }
unknown-word-near = “{ $found }” is not known; did you mean “{ $nearest }”?
unknown-field = unknown field: { $cause }
missing-field = the field “{ $field }” is missing
repeated-field = the field “{ $field }” is given twice
bad-value = “{ $field }” must be { $wanted }, not { $found }
whole-number-between = a whole number from { $least } to { $most }
number-between = a number from { $least } to { $most }
wanted-version = a whole number from 1
wanted-seed = a whole number from 0 to 18446744073709551615
wanted-text = text in straight double quotes
wanted-row = rows in straight double quotes
text-too-long = “{ $field }” is longer than the limit of { $most } characters
ragged-row = row { $row } of the map is { $length } long, and the others are { $width }
trimmed-row = row { $row } of the map is { $length } long, and the longest is { $width }; if spaces were trimmed from the ends of the rows, fill each row up with dots
unknown-symbol = unknown map character “{ $symbol }” ({ $code }) at cell { $cell }; the tiles are { $known }
unexpected-symbol = unexpected character “{ $symbol }” ({ $code }); text goes in straight double quotes
bad-escape = a backslash in text must be doubled, as in \\
comma-in-number = a number has a comma in it; write a fraction with a point, as in 1.5, and thousands with no mark
odd-space = this is a special space ({ $code }); type an ordinary one
expected-symbol = expected “{ $symbol }”
expected-name = expected a name, without quotes
bad-name = “{ $name }” is not a name; names are made of letters, digits and “_”
unclosed-text = a closing quote is missing
quote-in-text = a text ends here; write a quote that is part of it as \"
ends-early = the file ends too early
text-after-end = there is more text after the closing bracket
nested-too-deeply = brackets are nested too deeply
bad-syntax = this is not valid RON ({ $detail })
cannot-write-level = the level cannot be written: { $cause }
reads-back-changed = it would not open as the same level

## Key scripts

in-script-step = step { $number } (“{ $step }”): { $cause }
script-step-form = a step is keys, a colon and seconds, such as up+fire:0.5 or wait:1
script-seconds = the time must be a number of seconds from 0 to { $most }
script-too-long = a script has at most { $steps } steps and { $seconds } seconds

## Games

game-tanchiki = Tanchiki

## Routes

route-none = no route
route-open = route { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }
route-over-edges = route { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }, over an edge
route-shooting = route { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }, { $walls ->
        [one] 1 wall
       *[other] { $walls } walls
    } to shoot
game-flag = Flag Defence
misfit-tile = This game has no “{ $tile }” tile ({ $count ->
        [one] 1 cell
       *[other] { $count } cells
    }).
misfit-rule = The rule “{ $rule }” is dropped.
misfit-pace = The pace is dropped.

## Flag Defence

rule-crate_distance = Crates come within
rule-enemies = Enemies in all
rule-enemies_at_once = Enemies at once
rule-entry_period = One comes in every
rule-entry_shield = Shield on coming in
rule-enemy_speed = Enemy speed
rule-enemy_reload = Enemy reload
rule-enemy_aim_time = Enemy aims for
rule-enemy_turn_period = Enemy turns every
rule-tank_pressure_time = A tank charges after
rule-game_pressure_time = All tanks charge after
no-flag = There is no flag.
no-entry = There is no entry for the enemies.
extra-flag = There are { $count } flags, and a level has only one.
entry-sealed = This entry is walled off from the player, so its enemies can never be destroyed.
flag-unreachable = Enemies from this entry can never reach the flag.

bot-novice = Novice
bot-regular = Regular
bot-expert = Expert
aim-met = the regular bot won { $rate } % of { $games } games
aim-missed = no level was found within { $tolerance } points of { $target } %. The nearest has a win rate of { $rate } %

## Tower Defence

unit-units = units
unit-units-a-second = units/s
too-many-keys = a step can hold at most { $most } keys
order-needs-a-cell = “{ $order }” needs a column and a row, as in { $order }@3x4
order-has-no-cell = “{ $order }” takes no cell
road-broken = No road leads from this entry to an exit.
no-waves = There are no waves.
empty-wave = Wave { $wave } is empty.
crowded-wave = Wave { $wave } has more than { $most } monsters.
entry-gone = Wave { $wave } comes in at { $cell }, where there is no entry.
nowhere-to-build = There is no ground within a tower's range of the road.
too-few-points = The player starts with too few points for any tower.
game-towers = Tower Defence
misfit-waves = The waves are dropped.
in-wave = wave { $wave }: { $cause }
too-many-waves = a level has at most { $most } waves
too-many-groups = a wave has at most { $most } groups
wanted-groups = a wave is a list of groups, such as { $example }
wanted-cell = a column and a row, such as (0, 3)
tower-fire = Fire
tower-ice = Ice
tower-dark = Dark
monster-walker = Walker
monster-runner = Runner
monster-brute = Brute
monster-giant = Giant
rule-start_points = Points at the start
rule-first_wave_delay = First wave comes after
rule-wave_pause = Pause between waves
rule-early_bonus = Bonus for each second early
rule-second_research_price = Research of level 2
rule-third_research_price = Research of level 3
rule-upgrade_share = Upgrade costs, of the price
rule-upgrade_damage_gain = Upgrade adds damage
rule-upgrade_range_gain = Upgrade adds range
rule-sale_share = A tower sells for
rule-burn_damage = Burn, damage a second
rule-burn_time = Burn lasts
rule-slow_speed = Speed when slowed
rule-slow_time = Slow lasts
rule-shadow_damage_gain = Shadow adds damage
rule-shadow_time = Shadow lasts
rule-overshoot = Shots fly past the range
rule-small_radius = Radius of small monsters
rule-large_radius = Radius of large monsters
rule-bend_time = Turn at a bend
rule-monster_health = Health of all monsters
rule-fire_damage = Fire damage
rule-fire_reload = Fire reload
rule-fire_shot_speed = Fire shot speed
rule-fire_range = Fire range
rule-fire_price = Fire price
rule-ice_damage = Ice damage
rule-ice_reload = Ice reload
rule-ice_shot_speed = Ice shot speed
rule-ice_range = Ice range
rule-ice_price = Ice price
rule-dark_damage = Dark damage
rule-dark_reload = Dark reload
rule-dark_shot_speed = Dark shot speed
rule-dark_range = Dark range
rule-dark_price = Dark price
rule-walker_health = Walker health
rule-walker_speed = Walker speed
rule-walker_points = Walker points
rule-runner_health = Runner health
rule-runner_speed = Runner speed
rule-runner_points = Runner points
rule-brute_health = Brute health
rule-brute_speed = Brute speed
rule-brute_points = Brute points
rule-giant_health = Giant health
rule-giant_speed = Giant speed
rule-giant_points = Giant points
refusal-too-dear = Not enough points
refusal-no-site = A tower needs bare ground
refusal-too-many-towers = No more towers can be built
refusal-not-researched = Research the next level first
refusal-at-top-level = There is no higher level
refusal-no-wave = No wave is waiting
refusal-no-tower = There is no tower there
cannot-be-lost = There are fewer monsters than lives, so the level cannot be lost.

## Tanks on the Ring

game-ring = Tanks on the Ring
unit-metres = m
unit-metres-a-second = m/s
unit-degrees = °
misfit-arena = An arena has no tiles, and a map no placed objects, so the level starts anew.
too-many-objects = a level has at most { $most } objects
games-out-of-range = a bot plays from 1 to { $most } games
object-out-of-place = object { $number } is not at whole metres from 0 to { $most }
level-is-no-arena = only a level of Tanks on the Ring has objects
level-lacks-cell = the level has no cell { $cell }
wanted-place = whole metres from 0 to { $most }, such as (3000, 3800)
outside-the-ring = The object at ({ $x }, { $y }) is outside the ring.
enemy-in-the-zone = The enemy at ({ $x }, { $y }) is in the safe zone.
crew-student = Student
crew-professional = Professional
crew-ace = Ace
trait-automatic = Automatic gun
trait-anti-radar = Anti-radar
trait-shield = Shield
trait-healer = Healer
bonus-info = Info
bonus-points = Points
bonus-shells = Shells
bonus-fuel = Fuel
bonus-battery = Battery
bonus-armour = Armour
bonus-multiplier = Multiplier
bonus-amplifier = Amplifier
bonus-invisibility = Invisibility
bonus-patron = Patron
bonus-destroyer = Destroyer
bonus-health = Health
bonus-surprise = Surprise
refusal-in-the-zone = No firing in the safe zone
refusal-reloading = The gun is reloading
refusal-no-shells = No shells
refusal-no-gunner = The gunner is not aboard
refusal-no-fuel = No fuel. Call the tanker
refusal-flat-battery = The battery is flat
refusal-full = It is already full
refusal-tanker-on-its-way = The tanker is on its way
refusal-not-at-transformer = Charge at the transformer, in the middle of the station
refusal-no-pack = There is no ammunition pack
refusal-pack-too-far = The pack is too far away
refusal-no-cards = No info cards
refusal-no-points = Too few points. Credit is given only when you have run out
rule-attempts = Attempts
rule-start_shells = Shells, of the magazine
rule-start_fuel = Fuel, of the tank
rule-start_battery = Charge, of the battery
rule-start_armour = Armour, of its limit
rule-start_cards = Info cards
rule-ring_diameter = Ring's diameter
rule-wall_width = Wall's width
rule-zone_diameter = Safe zone's diameter
rule-charging_diameter = Charging zone's diameter
rule-zone_margin = Margin round the zone
rule-zone_reload = Loading after the zone
rule-beacon_earshot = Beacon is heard from
rule-engine_earshot = Engines are heard from
rule-tank_length = Tank's length
rule-player_health = Health
rule-repair = Repairs a minute
rule-most_armour = Armour limit
rule-collision_damage = Collision damage per m/s
rule-first_gear = First gear
rule-second_gear = Second gear
rule-third_gear = Third gear
rule-reverse_gear = Reverse
rule-turn_rate = Turn in a second
rule-turn_tap = Turn of a tap
rule-turn_delay = A held turn starts after
rule-least_range = Shortest range
rule-most_range = Longest range
rule-range_step = Step of the range
rule-shell_power = Shell's power
rule-direct_hit = Direct hit within
rule-circular_band = Circular radar's band
rule-peak_band = Peak radar's band
rule-peak_angle = Peak radar's angle
rule-magazine = Magazine
rule-shell_price = Price of a shell
rule-pack_danger = The pack blows up within
rule-pack_reach = The pack is fetched from
rule-gunner_speed = Gunner walks at
rule-loading_time = Loading the pack takes
rule-boarding_distance = He boards from
rule-fuel_tank = Fuel tank
rule-fuel_range = A litre lasts
rule-fuel_price = A litre at the station
rule-tanker_load = Tanker brings, litres
rule-tanker_price = A litre from the tanker
rule-tanker_time = Tanker comes in
rule-battery = Battery
rule-battery_drain = Radars use a minute
rule-charge_price = Price of a percent
rule-credit = Given on credit
rule-least_supply = Least supply of a new attempt
rule-enemy_health = Enemy's health
rule-student_speed = Student's speed
rule-professional_speed = Professional's speed
rule-ace_speed = Ace's speed
rule-haste = Faster when it flees
rule-most_attackers = Attackers at once
rule-nearest_attack = They attack from at least
rule-furthest_attack = They attack from at most
rule-burst_shells = Shells in a burst
rule-burst_gap = Gap within a burst
rule-student_scatter = Student's scatter
rule-professional_scatter = Professional's scatter
rule-student_clumsiness = More per level below 10
rule-shield_glow = A struck shield shows for
rule-healing = Healing a second
rule-fortress_health = Fortress's health
rule-fortress_armour = Fortress's armour
rule-fortress_wall = Its wall keeps bursts off by
rule-fortress_period = It makes a tank every
rule-earnings = Points, of the damage
rule-friendly_earnings = The same between enemies
rule-second_attempt_price = Enemy's second attempt
rule-attempt_price = Player's second attempt
rule-tanks_per_experience = Tanks for 1 experience
rule-healer_experience = Experience, healer first
rule-fortress_experience = Experience, fortress
rule-supply_step = A point adds to a supply
rule-repair_step = A point adds to repairs
rule-armour_step = A point adds to armour
rule-burning_time = A tank burns for
rule-wreck_bonus = Fires that leave a bonus
rule-bonus_period = A bonus turns up every
rule-stray_bonuses = Random bonuses in all
rule-strays_per_enemy = More for each enemy
rule-bonus_reach = Picked up within
rule-bonus_earshot = A bonus is heard from
rule-hidden_earshot = A hidden one from
rule-bonus_points = Most points
rule-bonus_supply = Most shells, fuel, battery
rule-bonus_armour = Most armour
rule-bonus_multiplier = Largest multiplier
rule-bonus_amplified = Most amplified shells
rule-bonus_amplifier = Strongest amplifier
rule-bonus_invisibility = Longest invisibility
rule-bonus_patron = Most shells a patron stops
rule-bonus_destroyer = Most tanks destroyed
rule-bonus_health = Most health
rule-patron_threshold = A patron is used up above

## Campaigns

is-a-campaign = this is a campaign, and a single level is needed here
repeated-level = “{ $path }” is already in the campaign
too-many-levels = a campaign has at most { $most } levels
path-leaves-folder = “{ $path }” leads outside the campaign's folder; a path cannot have “..” or “:”, or begin with a slash
bad-level-path = a level's path has from 1 to { $most } characters
expected-level-or-campaign = expected “Level(” or “Campaign(”
control-in-path = a path cannot have a line break or a tab; put / between folders, since a single backslash makes those

## Recorded games

is-recorded-games = these are recorded games, and a level is needed here
not-recorded-games = these are not recorded games, which begin with “Runs(”
number-of-games = a file must have from 1 to { $most } games, on at most { $levels } levels
way-too-long = its way is longer than it has steps
games-too-long = the games together are longer than the limit of { $hours } hours
game-too-long = it is longer than the limit of { $hours } hours
in-level-of-games = level { $number }: { $cause }
in-game = game { $number }: { $cause }
bad-way = “{ $found }” is not a way on this level
hit-outside-level = a hit lies outside the level
bad-hold = “{ $found }” is not keys and a number of steps
game-has-no-commands = this game has no command “{ $found }”
no-such-round = there is no such round
plays-out-otherwise = it does not play out as recorded, so it was altered or a rule has changed since
too-long-to-check = it would take too long to play again

## Objects and goals

signal-blue = Blue
signal-yellow = Yellow
signal-purple = Purple
signal-orange = Orange
signal-pink = Pink
signal-teal = Teal
object-key = { $signal } key
object-switch = { $signal } switch
object-door = { $signal } door
object-teleport = Teleport
object-mine = Mine
object-star = Star
object-sign = Sign
pickup-shield = Shield
pickup-clock = Clock
pickup-grenade = Grenade
pickup-gun = Gun
pickup-shovel = Shovel
duty-roam = Roam
duty-hunt = Hunt
duty-guard = Guard
duty-patrol = Patrol
attacker-plain = Plain
attacker-fast = Fast
attacker-gunner = Gunner
attacker-heavy = Heavy
goal-destroy-all = Destroy every enemy to open the finish.
goal-unseen = Do not let a guard or a patrol see you.
goal-within = Finish within { $seconds } s.
rule-alert_time = A red guard hunts for
rule-pickup_shield_time = A shield lasts
rule-clock_time = A clock freezes for
rule-gun_shell_speed = Speed of a quick shell
rule-gun_reload = Reload with the gun
rule-shovel_time = A shovel's walls last
rule-fast_speed = Speed of a fast tank
rule-heavy_armour = Hits a heavy tank survives
object-mention = Object { $number } ({ $object } at { $cell })
object-misplaced = { $object } { $cause }.
placed-outside = is outside the map
placed-on-tile = is on the tile “{ $tile }”
placed-on-object = is on top of object { $number }
leads-to-itself = leads onto itself
leads-outside = leads to { $cell }, which is outside the map
leads-into-wall = leads to { $cell }, where no tank can stand
foreign-object = { $object } belongs to another game.
patrol-broken = { $object } { $cause }.
patrol-empty = has no cells to patrol
patrol-blocked = cannot drive from { $from } to { $to } in a straight line or with one corner, and stop there
signal-never-on = { $object } waits for the signal “{ $signal }”, which nothing gives.
sealed-by-doors = No order of keys, switches and doors reaches the finish.
sealed-by-enemies = There is no way to destroy every enemy and then reach the finish.
dead-end = A player can get here, and then no longer win.
check-incomplete = The check does not know { $cause }.
unknown-if-winnable = whether the level can be won, since there are too many ways to try
unknown-route = the solution, since there are too many ways to try, but there is one
unknown-dead-ends = whether the level has dead ends, since there are too many ways to try
misfit-objects = Objects that this game does not have are dropped: { $count }.
misfit-goals = The goals are dropped.
misfit-players = This game is for one player.
in-object = object { $number } ({ $name }): { $cause }
wanted-object = an object is a name and its fields, such as Key(at: (3, 0), gives: Blue)
wanted-patrol = a list of cells, such as Patrol([(3, 3), (7, 3)])
patrol-too-long = a patrol has at most { $most } cells
bad-field = “{ $field }” cannot be { $found }
wanted-within = a time limit is written as Within(90), in seconds
repeated-goal = the goal “{ $goal }” is given twice
not-for-two = { $game } is for one player
unknown-brakes = whether the level can be won. It cannot, unless a tank is used to stop a slide on the ice
leads-onto-tank = leads to { $cell }, where a tank stands in the way
seen-at-start = This tank sees a player at the start, so the game is lost at once.
## Causes

tank-player = Player
tank-partner = Second player
tank-white = White tank
tank-red = Red tank
tank-yellow = Plain tank
tank-fast = Fast tank
tank-gunner = Gunner
tank-heavy = Heavy tank
cause-placed = { $what } at { $place }
cause-random = { $tank }, placed at random
cause-entered = { $tank } from { $cell }
cause-sighting = { $tank } sees a player
cause-capture = { $tank } takes the flag
cause-leak = { $monster } of wave { $wave }
cause-stray = Tanks that the level does not place
cause-own = The player's own shells
ring-tank = Tank
ring-fortress = Fortress

## Changes and findings

change-add = Add at { $place }: { $what }
change-remove = Remove at { $place }: { $what }
change-replace = { $from } at { $place } becomes: { $to }
change-mirrored = { $change }, mirrored
change-number = { $what }: from { $from } to { $to }
change-with-unit = { $change } { $unit }
change-reload = { $tank } at { $place }, reload
change-count = Wave { $wave }, { $kind }, count
change-health = Wave { $wave }, { $kind }, health
change-gunner = Tank at { $place }, gunner: { $to } in place of { $from }
short-cut-over-edge = A short cut over the edge wins in { $steps } steps, where the route has { $route }.
short-cut-through-concrete = A short cut through concrete wins in { $steps } steps, where the route has { $route }.
won-blindly = Driving blindly along the route wins { $rate } % of games.
idle-enemy = The tank at { $place } never hits a player and is never hit.{ $others ->
        [0] {""}
       *[other] {" "}More like it: { $others }.
    }
idle-key = { $what } at { $place } is not needed to win.
idle-area = No bot comes near { $share } % of the floor, around { $place }.
wave-spike = Wave { $wave } lets through { $leaks } monsters a game, far more than the waves beside it.
bots-time-out = { $bot } runs out of time in { $count } of { $games } games, so its figure is doubtful.
bots-out-of-order = { $weaker } wins more often than { $stronger }, so the figures are doubtful.
## Themes

theme-meadow = Meadow
theme-desert = Desert
theme-snow = Snow
theme-night = Night
refusal-no-sale = A sale can be undone only in the same pause.
layout-scatter = Scatter
layout-rooms = Rooms
layout-caves = Caves
layout-maze = Maze
