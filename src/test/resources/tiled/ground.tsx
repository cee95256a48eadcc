<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ground" tilewidth="32" tileheight="28" tilecount="5" columns="5">
 <image source="ground.png" width="160" height="28"/>
 <tile id="0" type="Open"/>
 <tile id="1" class="woods"/>
 <tile id="2" type="hill">
  <properties>
   <property name="Terrain" value="bare"/>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="3" type="swamp"/>
 <tile id="4" type="village"/>
</tileset>
