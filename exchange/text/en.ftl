## Tiled maps and pictures

entries-in-doubt = the map was resized or shifted and its roads were changed too, so look over each wave's entry
left-out-hidden = the hidden layer “{ $layer }” is left out
left-out-offset = the offset of the layer “{ $layer }” is left out
left-out-flips = flips and rotations of tiles are left out
left-out-beyond = tiles that lie beyond the map's edge are left out
no-tile-layer = the map has no visible layer of tiles, so it is all ground
left-out-properties = these map properties are left out: { $names }
not-orthogonal = the map is { $found }, and only orthogonal maps can be imported
bad-xml = line { $line }: this is not valid XML ({ $detail })
xml-ends-early = the file ends too early, inside <{ $element }>
xml-too-deep = elements are nested deeper than the limit of { $most }
xml-too-many-attributes = an element has more attributes than the limit of { $most }
bad-attribute = “{ $attribute }” of <{ $element }> must be a whole number in range, not “{ $found }”
in-layer = layer “{ $layer }”: { $cause }
in-property = map property “{ $property }”: { $cause }
no-tile-data = it has no <data>
bad-tile-id = “{ $found }” is not a tile ID
unknown-encoding = the encoding or compression “{ $found }” is not known
damaged-tiles = its tiles are damaged ({ $detail })
too-few-tiles = it has { $found } tiles instead of { $wanted }
too-many-tiles = it has more tiles than its { $wanted } cells
too-many-layers = the map has more layers than the limit of { $most }
too-many-tilesets = the map has more than { $most } tilesets
tileset-assumed = the tileset “{ $file }” cannot be read, and is taken for the one that the map was exported with
entries-not-followed = the map does not say where its entries were when it was exported, so if they have moved, check the waves' entries
too-many-cells = the layers have more cells than the limit of { $most }
picture-too-large = this map can be drawn at 1 to { $most } px a cell, not { $cell }; a picture has at most { $megapixels } megapixels
cannot-encode = the output cannot be encoded ({ $detail })

## Tanks on the Ring

arena-has-no-tmx = a level of the Ring has no tiles, and so no form in Tiled

## Sharing

no-code = there is no level code here; one begins with “tanchiki:”
link-without-code = this link has no level code after its “#”, and links are never fetched; download the file and open that
code-cut-short = the code is cut short; ask for the whole of it
code-damaged = the code is damaged or cut short; ask for it again
code-too-long = a code has at most { $most } characters
bad-site = give the address of a hosted game page, such as https://example.org/tanchiki/
shares-no-errors = a level with errors cannot be shared: { $cause }
nothing-to-share = the campaign has no levels
name-of-a-level = one of the campaign's levels has this name; choose another
pack-damaged = the zip is damaged or cut short ({ $detail })
pack-has-password = the zip has a password; pack it without one
pack-method = it is compressed by an unusual method; pack it as an ordinary zip, with Deflate
pack-too-large = a pack has at most { $packed } MiB, and its levels at most { $unpacked } MiB when unpacked
pack-too-many-files = a pack has at most { $most } files
pack-has-no-campaign = the zip has neither a campaign nor a single level, as a .ron file
pack-has-campaigns = the zip has more than one campaign, such as “{ $one }” and “{ $other }”; pack each by itself
pack-lacks-level = the zip lacks the campaign's level “{ $file }”
not-our-page = this page was not made by Tanchiki
page-damaged = the page is damaged or cut short; ask for it again
page-too-large = a page has at most { $mebibytes } MiB
page-has-no-levels = this page is the program alone, with no level in it
no-player = to make a page, this program needs the game built for a browser. Install the Debian package, or run “cargo xtask web” in the source folder and copy target/web/index.html to { $place }
too-many-games-for-a-code = these games are too many for a code, so save them as a file
too-many-tiled-objects = the map has more than the limit of { $most } objects
in-tiled-object = object { $id } ({ $name }): { $cause }
refers-to-nothing = its property “{ $property }” refers to an object that is deleted or hidden
bad-points = “{ $found }” is not a point of a line
place-is-no-property = an object is placed by moving it, and has no property “at”
## Importing

map-formats = Tiled's TMX and JSON can be imported, and so can a text with a grid of characters, or of numbers parted by spaces, commas, semicolons or tabs. Levels open from .ron, .html and .zip files
no-map = this is not a map. { $formats }
no-map-since = this is not a map ({ $cause }). { $formats }
bad-json = this is not valid JSON ({ $detail })
too-many-lines = the text has more lines than the limit of { $most }
too-many-symbols = the map has more different symbols than the limit of { $most }
guessed = these were guessed: { $choices }
hidden-layer-used = the layer “{ $layer }” is hidden, and is used all the same
tileset-unread = the tileset “{ $file }” cannot be read, so its tiles have no names or pictures
left-out-picture = the layer “{ $layer }” is a picture, and is left out
left-out-objects = objects that this game or this scale has no place for are left out: { $count }
left-out-lines = the lines with these numbers are not part of the grid, and are left out: { $lines }
ragged-lines = these lines are cut or filled with ground to the { $width } cells of the others: { $lines }
stage-marks = a Battle City stage has only terrain, so the flag, the players and the enemies are put where that game has them
joined-squares = a square of one flag, base, entry or tank counts once, at these cells of the source: { $cells }
scaled = the map is scaled down from { $from } to { $to }
filled-walls = a whole wall takes the place of a part of one in this many cells: { $count }
opened-walls = a tank could pass a half wall at these cells, so they are left open: { $cells }
spare-tiles = { $tile }: the game has no use for so many, so these became ground: { $cells }
placed-tiles = { $tile }: the map has none, so it is put at { $cells }
laid-road = the road did not lead from every entry to an exit, so it is laid at { $cells }
tile-choice-form = give a symbol or a range, and a tile's name, such as 12=metal, 1-8=ground or #=concrete
in-choice = “{ $choice }”: { $cause }
bad-scale = a scale is from 1 to { $most }
newer-legend = this legend was saved by a newer Tanchiki
stage-padded = the stage is short of rows, so empty ones are added at the top: { $count }
left-out-shapes = shapes that lie beyond the map's edge are left out
left-out-deep = where a cell has more than four tiles, the lower ones are left out
left-out-text = text objects are left out
lost-in-scaling = what stood in these cells of the map had to share a cell, and is left out: { $cells }
json-too-many-objects = the JSON has more objects than the limit of { $most }
too-many-points = a line has more points than the limit of { $most }
