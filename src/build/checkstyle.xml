<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
  "https://checkstyle.org/dtds/configuration_1_3.dtd">
<module name="Checker">
  <module name="RegexpSingleline">
    <property name="format" value="@author"/>
    <property name="message" value="Git records the authors."/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport">
      <property name="allowStaticMemberImports" value="true"/>
    </module>
    <module name="ConstantName"/>
    <module name="CovariantEquals"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="IllegalImport"/>
    <module name="LocalVariableName"/>
    <module name="MemberName"/>
    <module name="MethodName"/>
    <module name="MissingOverride"/>
    <module name="ModifierOrder"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="NeedBraces"/>
    <module name="NoFinalizer"/>
    <module name="OneStatementPerLine"/>
    <module name="OneTopLevelClass"/>
    <module name="OuterTypeFilename"/>
    <module name="PackageName"/>
    <module name="ParameterName"/>
    <module name="RedundantImport"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="StringLiteralEquality"/>
    <module name="TypeName"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="UpperEll"/>
    <module name="RegexpSinglelineJava">
      <property name="format" value="\.printStackTrace\(\)|\.to(Lower|Upper)Case\(\)|(?&lt;!raw)\.getBytes\(\)"/>
      <property name="message" value="Name the locale or charset, and log instead of printing stack traces."/>
      <property name="ignoreComments" value="true"/>
    </module>
    <module name="MissingJavadocType">
      <property name="id" value="sourceOnly"/>
      <property name="scope" value="package"/>
    </module>
    <module name="MatchXpath">
      <property name="id" value="sourceOnly"/>
      <property name="query"
        value="/COMPILATION_UNIT/*[(self::CLASS_DEF or self::INTERFACE_DEF or self::RECORD_DEF or self::ENUM_DEF) and not(MODIFIERS/ANNOTATION/IDENT[@text='NonNullByDefault'])]"/>
      <message key="matchxpath.match" value="Annotate the type with @NonNullByDefault."/>
    </module>
    <module name="SuppressionXpathSingleFilter">
      <property name="id" value="sourceOnly"/>
      <property name="files" value="src[\\/](?!main[\\/])[^\\/]+[\\/]java[\\/]"/>
    </module>
  </module>
</module>
