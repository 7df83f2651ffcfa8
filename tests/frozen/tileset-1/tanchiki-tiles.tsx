<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tanchiki-tiles" tilewidth="40" tileheight="40" tilecount="14" columns="14">
 <image source="tanchiki-tiles.png" width="560" height="40"/>
 <tile id="0" type="ground"/>
 <tile id="1" type="concrete"/>
 <tile id="2" type="metal"/>
 <tile id="3" type="red_wall"/>
 <tile id="4" type="hedgehog"/>
 <tile id="5" type="green_bush"/>
 <tile id="6" type="grey_bush"/>
 <tile id="7" type="base"/>
 <tile id="8" type="finish"/>
 <tile id="9" type="flag"/>
 <tile id="10" type="entry"/>
 <tile id="11" type="white_tank"/>
 <tile id="12" type="red_tank"/>
 <tile id="13" type="road"/>
</tileset>
