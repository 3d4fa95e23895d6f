<?xml version="1.0" encoding="UTF-8"?>
<fmiModelDescription fmiVersion="2.0" modelName="Bouncer" guid="{1}" numberOfEventIndicators="1">
  <ModelExchange modelIdentifier="bouncer" canGetAndSetFMUstate="true"/>
  <DefaultExperiment stopTime="4" stepSize="0.02" tolerance="1e-8"/>
  <ModelVariables>
    <ScalarVariable name="height" valueReference="0" initial="exact"><Real start="1"/></ScalarVariable>
    <ScalarVariable name="speed" valueReference="1" initial="exact"><Real start="0"/></ScalarVariable>
    <ScalarVariable name="der(height)" valueReference="2"><Real derivative="1"/></ScalarVariable>
    <ScalarVariable name="der(speed)" valueReference="3"><Real derivative="2"/></ScalarVariable>
    <ScalarVariable name="failureTime" valueReference="4" causality="parameter" variability="fixed">
      <Real start="1e9"/>
    </ScalarVariable>
    <ScalarVariable name="completedSteps" valueReference="5"><Real/></ScalarVariable>
    <!-- A comment, which is not a variable. -->
    <ScalarVariable name="labelLength" valueReference="6"><Real/></ScalarVariable>
    <ScalarVariable name="label" valueReference="0" causality="input" variability="discrete">
      <String start=""/>
    </ScalarVariable>
  </ModelVariables>
  <ModelStructure>
    <Derivatives><Unknown index="3"/><Unknown index="4"/></Derivatives>
    <InitialUnknowns><Unknown index="3"/><Unknown index="4"/></InitialUnknowns>
  </ModelStructure>
</fmiModelDescription>
