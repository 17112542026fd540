<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tribuna">
    <comment>Tribuna project</comment>
    <comment xml:lang="pt_BR">Projeto do Tribuna</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="tribuna"/>
    <glob pattern="*.tribuna"/>
  </mime-type>
</mime-info>
