<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.opwright.opwright</id>
  <name>Opwright</name>
  <summary>Workbench for writing Huawei Ascend operators</summary>
  <summary xml:lang="zh-CN">昇腾算子开发工作台</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <developer id="org.opwright">
    <name>Opwright maintainers</name>
  </developer>
  <description>
    <p>
      Opwright shows a bad op-info file, a shifted tiling struct or a tile that overflows the
      on-chip buffer as you type, with no SDK and no device. It also runs an operator's own tiling
      function and kernel, charts the results and teaches both in short lessons.
    </p>
  </description>
  <launchable type="desktop-id">opwright.desktop</launchable>
  <provides>
    <binary>opwright</binary>
    <binary>opwright-gui</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
