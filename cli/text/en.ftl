## The window

generated-name = Level { $seed }

## The command line

needs-force = already exists; add --force to overwrite it
unused-game = --game has no effect, since the file is a level of { $game }
unused-cell = --cell has no effect, since no picture is made
writes-only-levels = this command writes a .ron level; convert can then turn that into this format
unknown-output-format = the output must be a .ron, .html, .zip, .tmx or .png file

## Tanks on the Ring

arena-has-no-tiles = a level of the Ring has no size and no tiles; it takes --level
level-is-the-rings = --level is the number of a level of the Ring; add --game ring

## Campaigns

campaign-without-levels = the campaign has no levels
cannot-encode = the output cannot be encoded ({ $detail })

## Sharing

unused-player = --player has no effect, since no page is made
campaign-has-no-code = a code holds one level; convert a campaign to an .html page or a .zip pack
not-won-by-a-bot = the expert bot has not won “{ $name }”, so play it through before you send it
recording-over-its-level = this is the level that is played, so the games need another file
first-games-recorded = only the first { $games } games of each bot on each level are recorded
unused-legend = --tile, --scale and the legend have no effect, since the file is not another program's map
legend-used = the legend “{ $file }” is used
choose-others = { $guesses } (choose others with --tile SYMBOL=NAME)
no-maps-in-folder = the folder has no map that can be imported
one-legend-at-a-time = a legend is saved from one map, not from a folder
skipped = skipped { $cause }
layout-is-tanchikis = only a level of tanchiki takes --layout
idle-choice = the map has nothing that --tile { $choice } could change
