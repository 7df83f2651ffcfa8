## Buttons

ok = OK
done = Done
cancel = Cancel
open = Open
save = Save
replace = Replace

## The menu

players = { $count ->
        [one] 1 player
       *[other] { $count } players
    }
levels = Levels
my-levels = My levels
no-own-levels = Nothing here yet. Levels that you save in this folder will appear:
cannot-be-opened = Cannot be opened
reading = Reading…
map-size = { $width }×{ $height }

## Settings

settings = Settings
page-general = General
pages = Pages
player-count = Players
page-sound = Sound
page-keys = Keys
setting-language = Language
language-system = System
setting-theme = Theme
theme-dark = Dark
theme-light = Light
setting-scale = Interface size
speed-of-game = Speed in { $game }
setting-effects = Shake and flashes
setting-system-dialogs = Use the system's file dialogs
frame-rate = Frame rate
frame-rate-fastest = As fast as possible
frame-rate-timer = Fixed timer
volume-overall = Overall volume
volume-effects = Effects
volume-engines = Engines
player-number = Player { $number }
reset-keys = Reset
press-a-key = Press a key…
binding-name = Player { $number }, { $action }: { $key }
keys-note = Click a key to change it; one in use is swapped. Someone who plays alone can use both sets.
key-reserved = The key “{ $key }” is kept for pausing, speed or menus
unknown-key = there is no key named “{ $key }”

## Playing

key-space = Space
key-up = Up arrow
key-down = Down arrow
key-left = Left arrow
key-right = Right arrow
key-on-left = Left { $key }
key-on-right = Right { $key }
key-named = { $key }
action-up = Up
action-down = Down
action-left = Left
action-right = Right
action-fire = Fire
action-boost = Boost

## Files

file-name = File name or path
parent-folder = .. (up one folder)
replace-question = “{ $file }” already exists. Replace it?
waiting-for-dialog = Choose a file in the system's dialog.
use-own-dialog = Choose here instead
profile-trouble = Trouble with your settings or progress
bad-setting = “{ $field }” can only be { $allowed }
stored-by-newer-program = it was written by a newer version of the program

## Tanks on the Ring: menus

ring-level = Level { $level }
menu-item = { $item }, { $place } of { $count }
no-voice = Nothing can speak. Start a screen reader, or use the system's voice, which on Linux needs speech-dispatcher-espeak-ng.
save-damaged = it is damaged
voice-system = the system's
voice-screen-reader = my screen reader
voice-off = none, only captions
bearings-never = not said
bearings-on-request = said when you ask for enemies
bearings-steadily = said every few seconds
ring-action-left = Turn left
ring-action-right = Turn right
ring-action-faster = Gear up
ring-action-slower = Gear down
ring-action-stop = Stop
ring-action-further = Longer range
ring-action-nearer = Shorter range
ring-action-fire = Fire
ring-action-radar = Radars on or off
ring-action-refuel = Refuel, or call the tanker
ring-action-charge = Charge the battery
ring-action-fetch = Fetch the ammunition pack
ring-action-info = Use an info card
ring-action-tellhealth = Say health and armour
ring-action-tellshells = Say shells and range
ring-action-tellfuel = Say fuel
ring-action-tellbattery = Say battery
ring-action-tellpoints = Say points and attempts
ring-action-tellposition = Say position and heading
ring-action-tellenemies = Say enemies left
ring-action-tellstation = Way to the station
ring-action-tellpack = Way to the pack or gunner
ring-action-repeat = Repeat

## Gamepads

button-up = Up
button-down = Down
button-left = Left
button-right = Right
button-south = South button
button-east = East button
button-west = West button
button-north = North button
button-left-bumper = Left bumper
button-right-bumper = Right bumper
with-left-trigger = { $button } with the left trigger
with-right-trigger = { $button } with the right trigger

## Campaigns

campaign-of = Campaign of { $levels }
other-game = it has a level of { $own }, not of { $asked }; leave out --game to play it
cannot-be-played = Cannot be played

## In a browser

licences = Licences of the fonts and libraries
control-on = on
control-off = off
control-button = button
control-checkbox = checkbox
control-number = number
control-field = text field
no-stored-levels = Nothing here yet. Levels that you save in the editor are kept in this browser, and will appear here.
stored-in-browser = My levels, in this browser
remove-levels = Remove…
choose-to-remove = Choose what to remove from this browser.
remove = Remove
remove-question = Remove “{ $file }” from this browser for good?

## Touch

touch-back = Back
touch-less = Less
touch-more = More
touch-up = Up
touch-down = Down
with-a-bot = With a bot
volume-music = Music
star-won = Won
star-unharmed = No life lost
star-quick = Within par
stars-earned = Stars: { $earned } of { $all }
for-two = for two
