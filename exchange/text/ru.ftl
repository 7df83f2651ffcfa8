## Tiled maps and pictures

became-concrete = эти плитки неизвестны и стали бетоном: { $ids } (другие задаёт --tile ID=NAME)
entries-in-doubt = карту сдвинули или изменили её размер, а дороги перерисовали, поэтому проверьте вход каждой волны
left-out-hidden = скрытый слой «{ $layer }» пропущен
left-out-layer = слой «{ $layer }» содержит объекты или картинку, а не плитки, и пропущен
left-out-offset = смещение слоя «{ $layer }» не учтено
left-out-flips = отражения и повороты плиток не учтены
left-out-beyond = плитки за краем карты пропущены
no-tile-layer = на карте нет видимого слоя плиток, поэтому вся она — земля
left-out-properties = пропущены свойства карты: { $names }
not-a-tiled-map = это не карта Tiled
not-orthogonal = ориентация карты — { $found }, а импортировать можно только ортогональные
bad-xml = строка { $line }: ошибка в XML ({ $detail })
xml-ends-early = файл обрывается внутри <{ $element }>
xml-too-deep = вложенность элементов больше предела в { $most }
xml-too-many-attributes = у элемента больше атрибутов, чем предел в { $most }
bad-attribute = атрибут «{ $attribute }» у <{ $element }> должен быть допустимым целым числом, а не «{ $found }»
in-layer = слой «{ $layer }»: { $cause }
in-property = свойство карты «{ $property }»: { $cause }
no-tile-data = в нём нет <data>
bad-tile-id = «{ $found }» — не номер плитки
unknown-encoding = кодировка или сжатие «{ $found }» неизвестны
damaged-tiles = данные плиток повреждены ({ $detail })
too-few-tiles = плиток в нём { $found } вместо { $wanted }
too-many-tiles = плиток в нём больше, чем клеток ({ $wanted })
too-many-layers = слоёв в карте больше предела в { $most }
too-many-tilesets = в карте больше { $most } наборов плиток
tileset-assumed = набор плиток «{ $file }» не читается и считается тем, с которым карта была экспортирована
entries-not-followed = в карте не записано, где были входы при экспорте; если они сдвинулись, проверьте входы у волн
too-many-cells = клеток в слоях больше предела в { $most }
picture-too-large = эту карту можно нарисовать при 1–{ $most } пкс на клетку, а не { $cell }; предел картинки — { $megapixels } Мпкс
cannot-encode = не удалось закодировать результат ({ $detail })
stage-lines = в уровне Battle City должно быть строк: { $wanted }, а в этом файле: { $found }
stage-line-length = в строке { $line } символов: { $found }, а в уровне Battle City должно быть { $wanted }
stage-symbol = строка { $line }, столбец { $column }: { $found } — не символ уровня Battle City (. - # @ % ~)

## Tanks on the Ring

arena-has-no-tmx = у уровня ринга нет плиток, поэтому в Tiled его не бывает

## Sharing

no-code = здесь нет кода уровня; он начинается с «tanchiki:»
link-without-code = в этой ссылке после «#» нет кода уровня, а по ссылкам программа не ходит; скачайте файл и откройте его
code-cut-short = код обрывается; попросите прислать его целиком
code-damaged = код повреждён или обрывается; попросите прислать его ещё раз
code-too-long = в коде может быть не больше { $most } знаков
bad-site = укажите адрес страницы с игрой, например https://example.org/tanchiki/
shares-no-errors = уровнем с ошибками нельзя поделиться: { $cause }
nothing-to-share = в кампании нет уровней
name-of-a-level = так называется один из уровней кампании; выберите другое имя
pack-damaged = архив повреждён или обрывается ({ $detail })
pack-has-password = архив защищён паролем; упакуйте его без пароля
pack-method = он сжат необычным способом; упакуйте его как обычный zip, методом Deflate
pack-too-large = архив может занимать не больше { $packed } МиБ, а его уровни после распаковки — не больше { $unpacked } МиБ
pack-too-many-files = в архиве может быть не больше { $most } файлов
pack-has-no-campaign = в архиве нет ни кампании, ни единственного уровня в файле .ron
pack-has-campaigns = в архиве несколько кампаний, например «{ $one }» и «{ $other }»; упакуйте каждую отдельно
pack-lacks-level = в архиве нет уровня «{ $file }» из этой кампании
not-our-page = эта страница сделана не в Tanchiki
page-damaged = страница повреждена или обрывается; попросите прислать её ещё раз
page-too-large = страница может занимать не больше { $mebibytes } МиБ
page-has-no-levels = на этой странице только программа, а уровня в ней нет
no-player = чтобы сделать страницу, программе нужна игра, собранная для браузера. Установите пакет Debian или выполните «cargo xtask web» в папке с исходниками и скопируйте target/web/index.html в { $place }
too-many-games-for-a-code = для кода партий слишком много, сохраните их в файл
too-many-tiled-objects = на карте больше { $most } объектов, а это предел
in-tiled-object = объект { $id } ({ $name }): { $cause }
refers-to-nothing = его свойство «{ $property }» ссылается на удалённый или скрытый объект
bad-points = «{ $found }» — не точка линии
left-out-objects = Объекты не из набора «tanchiki-objects» пропущены: { $count }.
place-is-no-property = объект ставят на место, передвигая его, а свойства «at» у него нет
