<?xml version="1.0" encoding="UTF-8"?>
<language name="Op-info" section="Configuration" version="1" kateversion="5.62" extensions="">
  <highlighting>
    <contexts>
      <context name="Line" attribute="Text" lineEndContext="#stay">
        <DetectSpaces/>
        <AnyChar String="#;" firstNonSpace="true" attribute="Comment" context="Comment"/>
        <RangeDetect char="[" char1="]" firstNonSpace="true" attribute="Operator"/>
        <DetectIdentifier firstNonSpace="true" attribute="Group"/>
        <DetectIdentifier attribute="Field"/>
        <AnyChar String="=:" attribute="Text" context="Value"/>
      </context>
      <!-- The vendor's readers know no comment after a value, so none is coloured as one. -->
      <context name="Value" attribute="Value" lineEndContext="#pop">
        <DetectIdentifier/>
        <DetectChar char="," attribute="Text"/>
      </context>
      <context name="Comment" attribute="Comment" lineEndContext="#pop"/>
    </contexts>
    <itemDatas>
      <itemData name="Text" defStyleNum="dsNormal"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Operator" defStyleNum="dsKeyword"/>
      <itemData name="Group" defStyleNum="dsOthers"/>
      <itemData name="Field" defStyleNum="dsVariable"/>
      <itemData name="Value" defStyleNum="dsNormal"/>
    </itemDatas>
  </highlighting>
</language>
