<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-grandstand-project">
    <comment>Grandstand project</comment>
    <sub-class-of type="application/json"/>
    <icon name="grandstand"/>
    <glob pattern="*.grandstand"/>
  </mime-type>
  <mime-type type="application/x-grandstand-pack">
    <comment>Grandstand pack</comment>
    <sub-class-of type="application/zip"/>
    <icon name="grandstand"/>
    <glob pattern="*.gspack"/>
  </mime-type>
</mime-info>
