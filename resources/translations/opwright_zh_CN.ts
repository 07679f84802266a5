<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ByteMap</name>
    <message>
        <source>%L1 more bytes</source>
        <translation>还有 %L1 字节</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>--{} takes one of {}</source>
        <translation>--{} 只能取以下值之一：{}</translation>
    </message>
    <message>
        <source>there is no file or folder {}</source>
        <translation>文件或文件夹 {} 不存在</translation>
    </message>
    <message>
        <source>calls {}</source>
        <translation>调用了 {}</translation>
    </message>
    <message>
        <source>has a buffer at {}</source>
        <translation>有位于 {} 的缓冲区</translation>
    </message>
    <message>
        <source>uses {}</source>
        <translation>使用了 {}</translation>
    </message>
    <message>
        <source>the compiler was stopped after {} seconds on {}</source>
        <translation>编译 {1} 超过 {0} 秒，编译器已被终止</translation>
    </message>
    <message>
        <source>the compiler ended by signal {} on {}:
{}</source>
        <translation>编译 {1} 时，编译器因信号 {0} 退出：
{2}</translation>
    </message>
    <message>
        <source>the compiler failed with exit code {} on {}:
{}</source>
        <translation>编译 {1} 失败，退出码为 {0}：
{2}</translation>
    </message>
    <message>
        <source>the compiler left no usable object for {}: {}</source>
        <translation>编译器没有为 {} 生成可用的目标文件：{}</translation>
    </message>
    <message>
        <source>the vendor&apos;s compiler {} was not found; put it on PATH, as CANN&apos;s set_env.sh does</source>
        <translation>找不到官方编译器 {}；请像 CANN 的 set_env.sh 那样把它加入 PATH</translation>
    </message>
    <message>
        <source>{} is declared {}</source>
        <translation>{} 声明为 {}</translation>
    </message>
    <message>
        <source>{} is a type for other chips, and is ignored</source>
        <translation>{} 是其他芯片的类型，已忽略</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a kernel type, and is ignored</source>
        <translation>&apos;{}&apos; 不是 Kernel 类型，已忽略</translation>
    </message>
    <message>
        <source>the object has no section table</source>
        <translation>目标文件没有节表</translation>
    </message>
    <message>
        <source>the object is damaged: its section headers have {} bytes instead of {}</source>
        <translation>目标文件已损坏：节头为 {} 字节，应为 {} 字节</translation>
    </message>
    <message>
        <source>the object is truncated: its section table ends after the file does</source>
        <translation>目标文件被截断：节表超出了文件末尾</translation>
    </message>
    <message>
        <source>the object is damaged: it has no table of section names</source>
        <translation>目标文件已损坏：缺少节名表</translation>
    </message>
    <message>
        <source>the object is truncated: section {} ends after the file does</source>
        <translation>目标文件被截断：节 {} 超出了文件末尾</translation>
    </message>
    <message>
        <source>the object is damaged: the name of section {} lies outside the table of names</source>
        <translation>目标文件已损坏：节 {} 的名称不在节名表内</translation>
    </message>
    <message>
        <source>the object is damaged: its sections overlap</source>
        <translation>目标文件已损坏：节之间有重叠</translation>
    </message>
    <message>
        <source>the file is not an ELF object</source>
        <translation>该文件不是 ELF 目标文件</translation>
    </message>
    <message>
        <source>the object is for another machine: Ascend objects are 64-bit and little-endian</source>
        <translation>目标文件属于其他架构：昇腾目标文件是 64 位小端格式</translation>
    </message>
    <message>
        <source>the object is truncated: it ends within its ELF header</source>
        <translation>目标文件被截断：ELF 头不完整</translation>
    </message>
    <message>
        <source>{} is of the family {}. Outside ascend910b and ascend910_93 the vendor&apos;s answer is always MIX.</source>
        <translation>{} 属于 {} 系列。除 ascend910b 和 ascend910_93 外，官方的结果总是 MIX。</translation>
    </message>
    <message>
        <source>the family is {}</source>
        <translation>芯片系列为 {}</translation>
    </message>
    <message>
        <source>The vendor&apos;s script answers VEC for every kernel on {}, without reading it.</source>
        <translation>在 {} 上，官方脚本不读取 Kernel，一律返回 VEC。</translation>
    </message>
    <message>
        <source>the object was not built for {}</source>
        <translation>该目标文件不是为 {} 构建的</translation>
    </message>
    <message>
        <source>{} is an object file, and the methods api and compile read source</source>
        <translation>{} 是目标文件，而 api 和 compile 方法读取的是源码</translation>
    </message>
    <message>
        <source>{}: {}</source>
        <translation>{}：{}</translation>
    </message>
    <message>
        <source>{} is not an ELF object, and the method opcodes needs one; for source, use compile or api</source>
        <translation>{} 不是 opcodes 方法所需的 ELF 目标文件；源码请用 compile 或 api</translation>
    </message>
    <message>
        <source>the object is damaged: a record of {} is truncated</source>
        <translation>目标文件已损坏：{} 中有一条记录不完整</translation>
    </message>
    <message>
        <source>the object is for another machine ({}), not for an Ascend AI Core</source>
        <translation>目标文件属于其他架构（{}），而非昇腾 AI Core</translation>
    </message>
    <message>
        <source>the object is for another chip ({}); only code for the 910B and 910_93 can be read</source>
        <translation>目标文件属于其他芯片（{}）；只能读取 910B 和 910_93 的代码</translation>
    </message>
    <message>
        <source>the object is damaged: {} ends within an instruction</source>
        <translation>目标文件已损坏：{} 的最后一条指令不完整</translation>
    </message>
    <message>
        <source>{} is not source text: it holds a zero byte</source>
        <translation>{} 不是源码文本：其中含有零字节</translation>
    </message>
    <message>
        <source>{}:{}: {}</source>
        <translation>{}:{}：{}</translation>
    </message>
    <message>
        <source>{} is recorded as {}, which does not say what units it uses</source>
        <translation>{} 记录为 {}，无法据此判断使用了哪些单元</translation>
    </message>
    <message>
        <source>{} at {}:{} is recorded for {}</source>
        <translation>{3} 记录为 {0}，配比 {1}:{2}</translation>
    </message>
    <message>
        <source>{} is recorded for {}</source>
        <translation>{1} 记录为 {0}</translation>
    </message>
    <message>
        <source>the records say {}, but the instructions say {}</source>
        <translation>记录显示为 {}，但指令显示为 {}</translation>
    </message>
    <message>
        <source>The object records its kernel type.</source>
        <translation>目标文件记录了 Kernel 类型。</translation>
    </message>
    <message>
        <source>the object has no instructions in a .text section</source>
        <translation>目标文件的 .text 节中没有指令</translation>
    </message>
    <message>
        <source>The object&apos;s instructions were classified.</source>
        <translation>已对目标文件的指令分类。</translation>
    </message>
    <message>
        <source>The object&apos;s instructions use neither unit, and such code runs on a vector core.</source>
        <translation>目标文件的指令未使用任何一种单元，这类代码在 Vector 核上运行。</translation>
    </message>
    <message>
        <source>matrix instructions</source>
        <translation>矩阵指令</translation>
    </message>
    <message>
        <source>fixpipe instructions</source>
        <translation>Fixpipe 指令</translation>
    </message>
    <message>
        <source>moves to or from cube buffers</source>
        <translation>Cube 缓冲区的搬入搬出</translation>
    </message>
    <message>
        <source>vector instructions</source>
        <translation>Vector 指令</translation>
    </message>
    <message>
        <source>moves to or from the UB</source>
        <translation>UB 的搬入搬出</translation>
    </message>
    <message>
        <source>writes to the vector mask</source>
        <translation>写 Vector 掩码</translation>
    </message>
    <message>
        <source>hardware syncs</source>
        <translation>硬件同步</translation>
    </message>
    <message>
        <source>scalar and other instructions</source>
        <translation>标量及其他指令</translation>
    </message>
    <message>
        <source>{} starts a KfcServer</source>
        <translation>{} 启动了 KfcServer</translation>
    </message>
    <message>
        <source>the kernel is declared vector only ({}), but {} needs the cube unit</source>
        <translation>Kernel 声明为纯 Vector（{}），但 {} 需要 Cube 单元</translation>
    </message>
    <message>
        <source>The kernel runs a KfcServer, through which vector cores pass work to a cube core.</source>
        <translation>该 Kernel 运行 KfcServer，Vector 核通过它把任务交给 Cube 核。</translation>
    </message>
    <message>
        <source>The kernel was compiled for the cube core and the vector core, and its instructions were classified.</source>
        <translation>已分别为 Cube 核和 Vector 核编译该 Kernel，并对指令分类。</translation>
    </message>
    <message>
        <source>No evidence was found, so this is the answer that the vendor&apos;s script always gives.</source>
        <translation>未找到证据，因此采用官方脚本的固定结果。</translation>
    </message>
    <message>
        <source>No evidence was found, so this is the answer that the vendor&apos;s script always gives. These includes were not found: {}.</source>
        <translation>未找到证据，因此采用官方脚本的固定结果。找不到以下头文件：{}。</translation>
    </message>
    <message>
        <source>The source uses cube and vector APIs. A cube-only kernel that includes vector code looks the same.</source>
        <translation>源码同时使用了 Cube 和 Vector API。包含 Vector 代码的纯 Cube Kernel 看起来也是如此。</translation>
    </message>
    <message>
        <source>The source uses cube APIs only.</source>
        <translation>源码只使用了 Cube API。</translation>
    </message>
    <message>
        <source>The source uses vector APIs only.</source>
        <translation>源码只使用了 Vector API。</translation>
    </message>
    <message>
        <source>The kernel declares its type.</source>
        <translation>Kernel 声明了自身的类型。</translation>
    </message>
    <message>
        <source>cube and vector</source>
        <translation>Cube 和 Vector</translation>
    </message>
    <message>
        <source>cube</source>
        <translation>Cube</translation>
    </message>
    <message>
        <source>vector</source>
        <translation>Vector</translation>
    </message>
    <message>
        <source>neither unit</source>
        <translation>两者均未使用</translation>
    </message>
    <message>
        <source>{} ({} times)</source>
        <translation>{}（{} 次）</translation>
    </message>
    <message>
        <source>cannot write {}: {}</source>
        <translation>无法写入 {}：{}</translation>
    </message>
    <message>
        <source>cannot write {}: the file is read-only</source>
        <translation>无法写入 {}：文件只读</translation>
    </message>
    <message>
        <source>cannot create the folder {}: {}</source>
        <translation>无法创建文件夹 {}：{}</translation>
    </message>
    <message>
        <source>unknown dtype &apos;{}&apos;; did you mean {}?</source>
        <translation>未知的数据类型 &apos;{}&apos;；是否应为 {}？</translation>
    </message>
    <message>
        <source>unknown dtype &apos;{}&apos;</source>
        <translation>未知的数据类型 &apos;{}&apos;</translation>
    </message>
    <message>
        <source>cannot read {}: {}</source>
        <translation>无法读取 {}：{}</translation>
    </message>
    <message>
        <source>{} is larger than the limit of {} bytes</source>
        <translation>{} 超过了 {} 字节的上限</translation>
    </message>
    <message>
        <source>{} is UTF-16 text: save it as UTF-8</source>
        <translation>{} 是 UTF-16 文本：请另存为 UTF-8</translation>
    </message>
    <message>
        <source>JSON nested more than {} deep</source>
        <translation>JSON 嵌套超过 {} 层</translation>
    </message>
    <message>
        <source>not valid JSON: {}</source>
        <translation>不是有效的 JSON：{}</translation>
    </message>
    <message>
        <source>cannot run {}: {}</source>
        <translation>无法运行 {}：{}</translation>
    </message>
    <message>
        <source>a shape has at most {} axes</source>
        <translation>形状最多有 {} 个轴</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a shape; write whole numbers of 0 or more, as in 8x3x1024 or [8, 3, 1024]</source>
        <translation>&apos;{}&apos; 不是形状；请使用非负整数，如 8x3x1024 或 [8, 3, 1024]</translation>
    </message>
    <message>
        <source>the axis size {} does not fit in 63 bits</source>
        <translation>轴长 {} 超出 63 位的范围</translation>
    </message>
    <message>
        <source>the element count of the shape {} does not fit in 63 bits</source>
        <translation>形状 {} 的元素数超出 63 位的范围</translation>
    </message>
    <message>
        <source>the shape &apos;{}&apos; needs a number in place of its letter</source>
        <translation>请把形状 &apos;{}&apos; 中的字母换成数字</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a size; write a whole number that fits in 63 bits, as in 196352 or 192K</source>
        <translation>&apos;{}&apos; 不是有效的大小；请使用 63 位以内的整数，如 196352 或 192K</translation>
    </message>
    <message>
        <source>unknown SoC &apos;{}&apos;; did you mean {}?</source>
        <translation>未知的 SoC &apos;{}&apos;；是否应为 {}？</translation>
    </message>
    <message>
        <source>unknown SoC &apos;{}&apos;; give a full name such as Ascend910B2 or a family such as ascend910b</source>
        <translation>未知的 SoC &apos;{}&apos;；请给出全名（如 Ascend910B2）或系列名（如 ascend910b）</translation>
    </message>
    <message>
        <source>cannot create a temporary folder: {}</source>
        <translation>无法创建临时文件夹：{}</translation>
    </message>
    <message>
        <source>the source exceeds the limit of {} bytes per file or {} tokens in total</source>
        <translation>源码超过上限：单个文件 {} 字节，总计 {} 个词法单元</translation>
    </message>
    <message>
        <source>this conditional has no #endif</source>
        <translation>此条件编译缺少 #endif</translation>
    </message>
    <message>
        <source>macro &apos;{}&apos; expands past the limit of {} tokens or {} levels</source>
        <translation>宏 &apos;{}&apos; 的展开超过上限：{} 个词法单元或 {} 层</translation>
    </message>
    <message>
        <source>#{} has no #if</source>
        <translation>#{} 没有对应的 #if</translation>
    </message>
    <message>
        <source>this condition is nested deeper than the limit of {}</source>
        <translation>此条件的嵌套超过 {} 层的上限</translation>
    </message>
    <message>
        <source>this condition cannot be evaluated</source>
        <translation>无法对此条件求值</translation>
    </message>
    <message>
        <source>includes are nested deeper than the limit of {}</source>
        <translation>头文件的嵌套包含超过 {} 层的上限</translation>
    </message>
    <message>
        <source>{} is already defined with other fields at {}:{}</source>
        <translation>{} 已在 {}:{} 定义，且字段不同</translation>
    </message>
    <message>
        <source>{} cannot be written as a struct packed to 8 bytes</source>
        <translation>{} 无法写成按 8 字节打包的结构体</translation>
    </message>
    <message>
        <source>{} has two fields named &apos;{}&apos;</source>
        <translation>{} 有两个名为 &apos;{}&apos; 的字段</translation>
    </message>
    <message>
        <source>[DEFAULT] and %(key)s make {} grow by more than the limit of {} bytes</source>
        <translation>[DEFAULT] 和 %(key)s 使 {} 的增量超过 {} 字节的上限</translation>
    </message>
    <message>
        <source>{}: {}
Values: {}</source>
        <translation>{}：{}
取值：{}</translation>
    </message>
    <message>
        <source>&apos;values&apos; cannot add words to &apos;{}&apos;, because the values of that key cannot be extended; to add dtypes or formats, use &apos;dtypes&apos; or &apos;formats&apos;</source>
        <translation>&apos;values&apos; 不能为 &apos;{}&apos; 添加取值，因为该键的取值不可扩充；要添加数据类型或格式，请使用 &apos;dtypes&apos; 或 &apos;formats&apos;</translation>
    </message>
    <message>
        <source>this version of Opwright needs &quot;version&quot;: {}</source>
        <translation>此版本的 Opwright 要求 &quot;version&quot;: {}</translation>
    </message>
    <message>
        <source>{} is {} and {} is {}: all files of one conversion must have the same dialect</source>
        <translation>{} 是 {}，而 {} 是 {}：一次转换只能使用一种方言</translation>
    </message>
    <message>
        <source>a simplified-key file has no JSON form</source>
        <translation>Simplified Key 文件没有 JSON 形式</translation>
    </message>
    <message>
        <source>%(key)s references form a cycle, or are nested more than {} deep</source>
        <translation>%(key)s 存在循环引用，或引用超过 {} 层</translation>
    </message>
    <message>
        <source>&apos;%&apos; must be written &apos;%%&apos;, or begin &apos;%(key)s&apos;</source>
        <translation>&apos;%&apos; 必须写成 &apos;%%&apos;，或用作 &apos;%(key)s&apos; 的开头</translation>
    </message>
    <message>
        <source>the value refers to &apos;{}&apos;, which this operator lacks</source>
        <translation>该值引用了 &apos;{}&apos;，但此算子没有这个键</translation>
    </message>
    <message>
        <source>{} has more lines than the limit of {}</source>
        <translation>{} 超过了 {} 行的上限</translation>
    </message>
    <message>
        <source>{} has more operators than the limit of {}</source>
        <translation>{} 超过了 {} 个算子的上限</translation>
    </message>
    <message>
        <source>the vendor&apos;s AI Core reader does not support comments: it reads this line as a setting, or crashes</source>
        <translation>官方 AI Core 解析器不支持注释：它会把此行当作配置项，或者崩溃</translation>
    </message>
    <message>
        <source>Remove the comment</source>
        <translation>删除注释</translation>
    </message>
    <message>
        <source>the vendor&apos;s reader skips a header with text after it, and gives its keys to the operator above</source>
        <translation>官方解析器会跳过后面带有文本的节头，并把其中的键归入上一个算子</translation>
    </message>
    <message>
        <source>Remove the text</source>
        <translation>删除文本</translation>
    </message>
    <message>
        <source>the default &apos;{}&apos; is not of the type {}</source>
        <translation>默认值 &apos;{}&apos; 不是 {} 类型</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has no type</source>
        <translation>&apos;{}&apos; 缺少类型</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not an attribute type</source>
        <translation>&apos;{}&apos; 不是属性类型</translation>
    </message>
    <message>
        <source>the vendor&apos;s script refuses an empty &apos;attr.list&apos;</source>
        <translation>官方脚本不接受空的 &apos;attr.list&apos;</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has no &apos;value&apos;; write &apos;all&apos; to allow any</source>
        <translation>&apos;{}&apos; 缺少 &apos;value&apos;；写 &apos;all&apos; 表示允许任意值</translation>
    </message>
    <message>
        <source>&apos;{}&apos; takes {} or {}, not &apos;{}&apos;</source>
        <translation>&apos;{}&apos; 只能取 {} 或 {}，不能是 &apos;{}&apos;</translation>
    </message>
    <message>
        <source>the vendor&apos;s reader cannot handle the byte order mark at the start of this file</source>
        <translation>官方解析器无法正确处理此文件开头的 BOM</translation>
    </message>
    <message>
        <source>Remove the byte order mark</source>
        <translation>删除 BOM</translation>
    </message>
    <message>
        <source>this comment is not UTF-8 (GBK, perhaps), and the vendor&apos;s reader crashes on it</source>
        <translation>此注释不是 UTF-8 编码（可能是 GBK），会导致官方解析器崩溃</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is already set on line {}</source>
        <translation>&apos;{}&apos; 已在第 {} 行设置</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is already defined on line {}</source>
        <translation>&apos;{}&apos; 已在第 {} 行定义</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is already the name of {}</source>
        <translation>&apos;{}&apos; 已是 {} 的名称</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is a full-width character; did you mean &apos;{}&apos;?</source>
        <translation>&apos;{}&apos; 是全角字符；是否应为 &apos;{}&apos;？</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is left out of the JSON, since a key needs exactly one dot</source>
        <translation>&apos;{}&apos; 不会写入 JSON，因为键必须恰好含一个点号</translation>
    </message>
    <message>
        <source>&apos;opInfo.custom&apos; must be True or False, not &apos;{}&apos;</source>
        <translation>&apos;opInfo.custom&apos; 必须是 True 或 False，不能是 &apos;{}&apos;</translation>
    </message>
    <message>
        <source>these bytes are not UTF-8: save the file as UTF-8</source>
        <translation>这些字节不是 UTF-8 编码：请将文件另存为 UTF-8</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is neither &apos;opInfo&apos; nor a numbered input or output</source>
        <translation>&apos;{}&apos; 既不是 &apos;opInfo&apos;，也不是带编号的输入或输出</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a valid paramType</source>
        <translation>&apos;{}&apos; 不是有效的 paramType</translation>
    </message>
    <message>
        <source>an AICPU port takes name, type and format, not &apos;{}&apos;</source>
        <translation>AICPU 的输入输出只接受 name、type 和 format，不接受 &apos;{}&apos;</translation>
    </message>
    <message>
        <source>the spaces in this list are copied into the JSON</source>
        <translation>此列表中的空格会被写入 JSON</translation>
    </message>
    <message>
        <source>Remove the spaces</source>
        <translation>删除空格</translation>
    </message>
    <message>
        <source>this setting has no &apos;[Name]&apos; above it</source>
        <translation>此配置项上方没有 &apos;[Name]&apos;</translation>
    </message>
    <message>
        <source>&apos;{}&apos; lacks &apos;{}.{}&apos;</source>
        <translation>&apos;{}&apos; 缺少 &apos;{}.{}&apos;</translation>
    </message>
    <message>
        <source>the port&apos;s name is empty</source>
        <translation>输入或输出的名称为空</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has no &apos;opInfo&apos; keys</source>
        <translation>&apos;{}&apos; 没有任何 &apos;opInfo&apos; 键</translation>
    </message>
    <message>
        <source>the file defines no operator</source>
        <translation>文件未定义任何算子</translation>
    </message>
    <message>
        <source>&apos;{}&apos; describes no input and no output</source>
        <translation>&apos;{}&apos; 既没有输入也没有输出</translation>
    </message>
    <message>
        <source>&apos;{}&apos; takes a whole number, not &apos;{}&apos;</source>
        <translation>&apos;{}&apos; 应为整数，不能是 &apos;{}&apos;</translation>
    </message>
    <message>
        <source>&apos;{}&apos; takes a number from {} to {}</source>
        <translation>&apos;{}&apos; 应为 {} 到 {} 之间的数</translation>
    </message>
    <message>
        <source>a mode is a whole number or None, not &apos;{}&apos;</source>
        <translation>模式应为整数或 None，不能是 &apos;{}&apos;</translation>
    </message>
    <message>
        <source>the name &apos;{}&apos; has characters other than letters, digits and &apos;_&apos;</source>
        <translation>名称 &apos;{}&apos; 含有字母、数字和 &apos;_&apos; 以外的字符</translation>
    </message>
    <message>
        <source>&apos;{}&apos; follows a gap: there is no {}{}</source>
        <translation>&apos;{}&apos; 的编号不连续：缺少 {}{}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has a length of {} where the operator&apos;s other lists have {}</source>
        <translation>&apos;{}&apos; 有 {} 项，而该算子的其他列表有 {} 项</translation>
    </message>
    <message>
        <source>&apos;{}&apos; replaces its definition on line {}</source>
        <translation>&apos;{}&apos; 覆盖了第 {} 行的定义</translation>
    </message>
    <message>
        <source>&apos;{}&apos; replaces its definition in {}:{}</source>
        <translation>&apos;{}&apos; 覆盖了 {}:{} 处的定义</translation>
    </message>
    <message>
        <source>Change to &apos;{}&apos;</source>
        <translation>改为 &apos;{}&apos;</translation>
    </message>
    <message>
        <source>no rule is named &apos;{}&apos;; did you mean &apos;{}&apos;?</source>
        <translation>没有名为 &apos;{}&apos; 的规则；是否应为 &apos;{}&apos;？</translation>
    </message>
    <message>
        <source>the section is &apos;{}&apos;, but the file is named for &apos;{}&apos;</source>
        <translation>节名是 &apos;{}&apos;，但文件名对应的是 &apos;{}&apos;</translation>
    </message>
    <message>
        <source>{}; did you mean &apos;{}&apos;?</source>
        <translation>{}；是否应为 &apos;{}&apos;？</translation>
    </message>
    <message>
        <source>{}; expected one of: {}</source>
        <translation>{}；应为以下之一：{}</translation>
    </message>
    <message>
        <source>the list has an empty item</source>
        <translation>列表中有空项</translation>
    </message>
    <message>
        <source>Remove the space</source>
        <translation>删除空格</translation>
    </message>
    <message>
        <source>the vendor&apos;s AI Core reader misreads an indented line</source>
        <translation>官方 AI Core 解析器会误读带缩进的行</translation>
    </message>
    <message>
        <source>the vendor&apos;s AI Core reader keeps this space as part of the key</source>
        <translation>官方 AI Core 解析器会把此空格当作键的一部分</translation>
    </message>
    <message>
        <source>the vendor&apos;s AI Core reader keeps this space as part of the value</source>
        <translation>官方 AI Core 解析器会把此空格当作值的一部分</translation>
    </message>
    <message>
        <source>this indented line becomes part of the value above it</source>
        <translation>此行带有缩进，会并入上一行的值</translation>
    </message>
    <message>
        <source>Remove the indent</source>
        <translation>删除缩进</translation>
    </message>
    <message>
        <source>the header has no operator name</source>
        <translation>节头缺少算子名</translation>
    </message>
    <message>
        <source>the header lacks its closing &apos;]&apos;</source>
        <translation>节头缺少结尾的 &apos;]&apos;</translation>
    </message>
    <message>
        <source>the setting has no key</source>
        <translation>配置项缺少键</translation>
    </message>
    <message>
        <source>expected &apos;[Name]&apos; or &apos;key=value&apos;</source>
        <translation>应为 &apos;[Name]&apos; 或 &apos;key=value&apos;</translation>
    </message>
    <message>
        <source>the key &apos;{}&apos; must have exactly one dot</source>
        <translation>键 &apos;{}&apos; 必须恰好含一个点号</translation>
    </message>
    <message>
        <source>Move the comment above the line</source>
        <translation>将注释移到此行上方</translation>
    </message>
    <message>
        <source>the vendor&apos;s reader reads this comment as part of the value</source>
        <translation>官方解析器会把此注释当作值的一部分</translation>
    </message>
    <message>
        <source>the attribute &apos;{}&apos; is listed but not defined</source>
        <translation>属性 &apos;{}&apos; 已列出但未定义</translation>
    </message>
    <message>
        <source>unknown format &apos;{}&apos;</source>
        <translation>未知的格式 &apos;{}&apos;</translation>
    </message>
    <message>
        <source>unknown key &apos;{}&apos;</source>
        <translation>未知的键 &apos;{}&apos;</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is neither &apos;default&apos; nor a SoC family, so the build ignores it</source>
        <translation>&apos;{}&apos; 既不是 &apos;default&apos; 也不是 SoC 系列，构建时会被忽略</translation>
    </message>
    <message>
        <source>unknown value &apos;{}&apos; for &apos;{}&apos;</source>
        <translation>&apos;{1}&apos; 的值 &apos;{0}&apos; 无法识别</translation>
    </message>
    <message>
        <source>the attribute &apos;{}&apos; is listed twice</source>
        <translation>属性 &apos;{}&apos; 列出了两次</translation>
    </message>
    <message>
        <source>the attribute &apos;{}&apos; is defined but not in &apos;attr.list&apos;</source>
        <translation>属性 &apos;{}&apos; 已定义，但不在 &apos;attr.list&apos; 中</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is valid, but some releases of the vendor&apos;s script refuse it</source>
        <translation>&apos;{}&apos; 确实存在，但某些版本的官方脚本不接受它</translation>
    </message>
    <message>
        <source>git cannot tell what changed in {}: {}</source>
        <translation>git 无法确定 {} 中的改动：{}</translation>
    </message>
    <message>
        <source>there are more than the limit of {} bytes to decode</source>
        <translation>待解码的数据超过 {} 字节的上限</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not an {} word</source>
        <translation>&apos;{}&apos; 不是 {} 整数</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a byte such as 0x5a</source>
        <translation>&apos;{}&apos; 不是形如 0x5a 的字节</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not an even number of hex digits</source>
        <translation>&apos;{}&apos; 不是偶数个十六进制数字</translation>
    </message>
    <message>
        <source>the bytes are UTF-16 text: save them as UTF-8</source>
        <translation>这些字节是 UTF-16 文本：请另存为 UTF-8</translation>
    </message>
    <message>
        <source>there are no tiling bytes to decode</source>
        <translation>没有可解码的 Tiling 字节</translation>
    </message>
    <message>
        <source>the last {} bytes are missing: unit tests drop a partial word</source>
        <translation>缺少最后 {} 字节：单元测试会丢弃末尾凑不满一个整数的字节</translation>
    </message>
    <message>
        <source>read as {}, the input has {} bytes, but the struct takes {}</source>
        <translation>按 {} 读取时输入有 {} 字节，但结构体占 {} 字节</translation>
    </message>
    <message>
        <source>the form is ambiguous: it may also be {}, of {} bytes</source>
        <translation>格式有歧义：也可能是 {}，共 {} 字节</translation>
    </message>
    <message>
        <source>{} has more than the limit of {} fields to decode</source>
        <translation>{} 待解码的字段超过 {} 个的上限</translation>
    </message>
    <message>
        <source>{} needs a value</source>
        <translation>{} 需要一个值</translation>
    </message>
    <message>
        <source>too many values for {}, which holds {}</source>
        <translation>{} 的值过多，最多容纳 {} 个</translation>
    </message>
    <message>
        <source>{} lies before the first byte given</source>
        <translation>{} 位于给定的首字节之前</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not of the form FIELD=VALUE</source>
        <translation>&apos;{}&apos; 不符合 FIELD=VALUE 的形式</translation>
    </message>
    <message>
        <source>there is no field &apos;{}&apos;</source>
        <translation>没有字段 &apos;{}&apos;</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a value of {}</source>
        <translation>&apos;{}&apos; 不是有效的 {} 值</translation>
    </message>
    <message>
        <source>{} is at {} in this unit test&apos;s copy, but at {} on the host ({})</source>
        <translation>{} 在此单元测试副本中的偏移为 {}，在 Host 侧却是 {}（{}）</translation>
    </message>
    <message>
        <source>{} has size {} in this unit test&apos;s copy, but {} on the host ({})</source>
        <translation>{} 在此单元测试副本中的大小为 {}，在 Host 侧却是 {}（{}）</translation>
    </message>
    <message>
        <source>{} is {} in this unit test&apos;s copy, but {} on the host ({})</source>
        <translation>{} 在此单元测试副本中是 {}，在 Host 侧却是 {}（{}）</translation>
    </message>
    <message>
        <source>{} has a different layout in {}; one package must not contain both</source>
        <translation>{} 在 {} 中有另一种布局；同一个算子包不能同时包含两者</translation>
    </message>
    <message>
        <source>the layout of {} is incomplete: {}</source>
        <translation>{} 的布局不完整：{}</translation>
    </message>
    <message>
        <source>{} is at {} in the packed struct, but at {} in the bytes that the host sends</source>
        <translation>{} 在打包结构体中的偏移为 {}，在 Host 侧下发的字节中却是 {}</translation>
    </message>
    <message>
        <source>{} would take {} bytes instead of {} with its fields sorted by alignment</source>
        <translation>按对齐值排列字段后，{0} 可从 {2} 字节减至 {1} 字节</translation>
    </message>
    <message>
        <source>Reorder the fields</source>
        <translation>重排字段</translation>
    </message>
    <message>
        <source>no include defines &apos;{}&apos;, and {} and {} define it differently</source>
        <translation>包含的头文件均未定义 &apos;{}&apos;，而 {} 和 {} 对它的定义不同</translation>
    </message>
    <message>
        <source>{} contains itself</source>
        <translation>{} 包含了自身</translation>
    </message>
    <message>
        <source>{} has no struct &apos;{}&apos;; did you mean &apos;{}&apos;?</source>
        <translation>{} 中没有结构体 &apos;{}&apos;；是否应为 &apos;{}&apos;？</translation>
    </message>
    <message>
        <source>{} has no struct &apos;{}&apos;</source>
        <translation>{} 中没有结构体 &apos;{}&apos;</translation>
    </message>
    <message>
        <source>{} is past the limit of {} fields or {} levels of nesting</source>
        <translation>{} 超过上限：{} 个字段或 {} 层嵌套</translation>
    </message>
    <message>
        <source>namespaces are nested deeper than the limit of {}</source>
        <translation>命名空间的嵌套超过 {} 层的上限</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has no integer value</source>
        <translation>&apos;{}&apos; 没有整数值</translation>
    </message>
    <message>
        <source>{} is defined in terms of itself</source>
        <translation>{} 的定义引用了自身</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a single return statement, so it cannot be evaluated</source>
        <translation>&apos;{}&apos; 不是单条 return 语句，无法求值</translation>
    </message>
    <message>
        <source>unknown constant &apos;{}&apos;</source>
        <translation>未知的常量 &apos;{}&apos;</translation>
    </message>
    <message>
        <source>evaluating {} takes more than the limit of {} steps</source>
        <translation>对 {} 求值超过 {} 步的上限</translation>
    </message>
    <message>
        <source>{} is nested deeper than the limit of {}</source>
        <translation>{} 的嵌套超过 {} 层的上限</translation>
    </message>
    <message>
        <source>virtual functions are not supported</source>
        <translation>不支持虚函数</translation>
    </message>
    <message>
        <source>{} takes the struct&apos;s name</source>
        <translation>{} 需要结构体名称作为参数</translation>
    </message>
    <message>
        <source>{} has no {}</source>
        <translation>{} 缺少 {}</translation>
    </message>
    <message>
        <source>{} was not found</source>
        <translation>找不到 {}</translation>
    </message>
    <message>
        <source>an empty base beside another empty struct is not supported</source>
        <translation>不支持空基类与另一个空结构体相邻</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a struct</source>
        <translation>&apos;{}&apos; 不是结构体</translation>
    </message>
    <message>
        <source>the member that begins with &apos;{}&apos; is not understood</source>
        <translation>无法解析以 &apos;{}&apos; 开头的成员</translation>
    </message>
    <message>
        <source>&apos;{}&apos; may change the layout, and is not known</source>
        <translation>无法识别 &apos;{}&apos;，它可能改变布局</translation>
    </message>
    <message>
        <source>{} is not a valid alignment</source>
        <translation>{} 不是有效的对齐值</translation>
    </message>
    <message>
        <source>unknown type &apos;{}&apos;</source>
        <translation>未知的类型 &apos;{}&apos;</translation>
    </message>
    <message>
        <source>the array length &apos;{}&apos; is not between 0 and the limit of {}</source>
        <translation>数组长度 &apos;{}&apos; 不在 0 到上限 {} 之间</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a type</source>
        <translation>&apos;{}&apos; 不是类型</translation>
    </message>
    <message>
        <source>the attributes of &apos;{}&apos; are not supported</source>
        <translation>不支持 &apos;{}&apos; 的属性</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has specialisations or overloads, which are not supported</source>
        <translation>&apos;{}&apos; 有特化或重载，不予支持</translation>
    </message>
    <message>
        <source>the template parameter &apos;{}&apos; has no value here</source>
        <translation>模板参数 &apos;{}&apos; 在此处没有值</translation>
    </message>
    <message>
        <source>{}:{}: the layout of {} is incomplete: {}</source>
        <translation>{}:{}：{} 的布局不完整：{}</translation>
    </message>
    <message>
        <source>the kernel needs a name</source>
        <translation>Kernel 需要名称</translation>
    </message>
    <message>
        <source>a name can have at most {} characters</source>
        <translation>名称最多 {} 个字符</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not an identifier: use letters, digits and _, and do not begin with a digit</source>
        <translation>&apos;{}&apos; 不是标识符：请使用字母、数字和 _，且不要以数字开头</translation>
    </message>
    <message>
        <source>&apos;{}&apos; already has a meaning in kernel code</source>
        <translation>&apos;{}&apos; 在 Kernel 代码中已有其他含义</translation>
    </message>
    <message>
        <source>a stub needs at least one argument, or it does not compile</source>
        <translation>桩代码至少需要一个参数，否则无法编译</translation>
    </message>
    <message>
        <source>a stub can have at most {} arguments</source>
        <translation>桩代码最多有 {} 个参数</translation>
    </message>
    <message>
        <source>the arguments need a type, such as uint8_t</source>
        <translation>参数需要类型，如 uint8_t</translation>
    </message>
    <message>
        <source>a type can have at most {} characters</source>
        <translation>类型最多 {} 个字符</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is a pointer: give the type it points to, such as uint8_t</source>
        <translation>&apos;{}&apos; 是指针：请给出它指向的类型，如 uint8_t</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a type name</source>
        <translation>&apos;{}&apos; 不是类型名</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a built-in type; did you mean {}?</source>
        <translation>&apos;{}&apos; 不是内置类型；是否应为 {}？</translation>
    </message>
    <message>
        <source>a stub needs at least one block, or it does nothing</source>
        <translation>桩代码至少需要一个 Block，否则不会执行任何操作</translation>
    </message>
    <message>
        <source>a stub can have at most {} blocks</source>
        <translation>桩代码最多有 {} 个 Block</translation>
    </message>
    <message>
        <source>the vendor&apos;s replay build takes no more than {} blocks</source>
        <translation>官方的 replay 构建最多支持 {} 个 Block</translation>
    </message>
    <message>
        <source>unknown attribute type &apos;{}&apos;</source>
        <translation>未知的属性类型 &apos;{}&apos;</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a value of type {}</source>
        <translation>&apos;{}&apos; 不是 {} 类型的值</translation>
    </message>
    <message>
        <source>attribute {}: {}</source>
        <translation>属性 {}：{}</translation>
    </message>
    <message>
        <source>the header names the column &apos;{}&apos; twice</source>
        <translation>表头中的列 &apos;{}&apos; 出现了两次</translation>
    </message>
    <message>
        <source>the row has {} cells and the header {}; a cell with commas needs quotes</source>
        <translation>此行有 {} 个单元格，表头有 {} 个；含逗号的单元格需要加引号</translation>
    </message>
    <message>
        <source>the file has no header; it should begin shape,dim,dtype,ub,cores</source>
        <translation>文件没有表头；应以 shape,dim,dtype,ub,cores 开头</translation>
    </message>
    <message>
        <source>Tile count</source>
        <translation>Tile 数</translation>
    </message>
    <message>
        <source>Block dim</source>
        <translation>Block Dim</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Tile 大小</translation>
    </message>
    <message>
        <source>UB use</source>
        <translation>UB 占用率</translation>
    </message>
    <message>
        <source>Core balance</source>
        <translation>核间均衡度</translation>
    </message>
    <message>
        <source>Use of all cores</source>
        <translation>全核利用率</translation>
    </message>
    <message>
        <source>Vectors on the busiest core</source>
        <translation>最忙核的向量数</translation>
    </message>
    <message>
        <source>UB bytes</source>
        <translation>UB 字节数</translation>
    </message>
    <message>
        <source>Tiling key</source>
        <translation>Tiling Key</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Workspace</translation>
    </message>
    <message>
        <source>Cross needs an input and the integer attribute dim</source>
        <translation>Cross 需要一个输入和整数属性 dim</translation>
    </message>
    <message>
        <source>the kernel needs {} bytes, but the UB has {}; that is {} too many</source>
        <translation>Kernel 占用 {} 字节，而 UB 只有 {} 字节，超出 {} 字节</translation>
    </message>
    <message>
        <source>No tile fits in a UB this small. Set the UB size to at least {} bytes.</source>
        <translation>UB 太小，放不下任何 Tile。至少需要 {} 字节。</translation>
    </message>
    <message>
        <source>The host counts 30 buffers for strided float16, but with its float32 scratch buffers the kernel needs the space of 34. Count 34, or use a tile of {} vectors.</source>
        <translation>Host 侧为跨步模式的 float16 预留了 30 个缓冲区，但算上 float32 临时缓冲区，Kernel 实际占用相当于 34 个。请按 34 个预留，或把 Tile 设为 {} 个向量。</translation>
    </message>
    <message>
        <source>The kernel rounds each buffer up to 32 bytes, and the host does not account for that here. Use a tile of {} vectors.</source>
        <translation>Kernel 会把每个缓冲区向上对齐到 32 字节，而 Host 侧在此未考虑这一点。请把 Tile 设为 {} 个向量。</translation>
    </message>
    <message>
        <source>the tensor has 0 elements, and the vendor&apos;s function divides by zero before it reaches its branch for empty tensors; the result of that branch is shown</source>
        <translation>张量有 0 个元素，官方函数在进入空张量分支之前就会除零；这里给出的是该分支的结果</translation>
    </message>
    <message>
        <source>Test for an empty tensor before dividing by its axis sizes, or do not launch the operator on one.</source>
        <translation>请在除以轴长之前先判断张量是否为空，或不要对空张量启动该算子。</translation>
    </message>
    <message>
        <source>the axis at dim has size {}, not 3; the tiling function accepts it and leaves {} of {} elements unwritten</source>
        <translation>dim 所指的轴长为 {0} 而不是 3；Tiling 函数仍会接受，导致 {2} 个元素中有 {1} 个未写入</translation>
    </message>
    <message>
        <source>the axis at dim has size {}, not 3; the tiling function accepts it and treats any three consecutive elements as a vector</source>
        <translation>dim 所指的轴长为 {} 而不是 3；Tiling 函数仍会接受，并把任意连续三个当作一个向量</translation>
    </message>
    <message>
        <source>Set dim to an axis of size 3. Only the API layer above the tiling function checks this.</source>
        <translation>请让 dim 指向长度为 3 的轴。只有 Tiling 函数上层的 API 会检查这一点。</translation>
    </message>
    <message>
        <source>Smaller tiles would not reduce the work of the busiest core. Pass more data in each call.</source>
        <translation>减小 Tile 并不能减轻最忙核的负担。请增加单次调用的数据量。</translation>
    </message>
    <message>
        <source>the busiest core has {} vectors and the mean is {}, so the others wait</source>
        <translation>最忙的核处理 {} 个向量，而平均为 {} 个，其他核只能等待</translation>
    </message>
    <message>
        <source>Choose a shape whose tile count is a multiple of the {} cores.</source>
        <translation>请选择合适的形状，使 Tile 数为核数 {} 的整数倍。</translation>
    </message>
    <message>
        <source>a row has {} bytes, so every copy is padded to 32</source>
        <translation>每行只有 {} 字节，每次搬运都要填充到 32 字节</translation>
    </message>
    <message>
        <source>Transpose the tensor so that at least {} elements follow the axis of 3.</source>
        <translation>请转置张量，使长度为 3 的轴之后至少有 {} 个元素。</translation>
    </message>
    <message>
        <source>each row ends {} bytes past a multiple of 32, which takes a separate padded copy</source>
        <translation>每行比 32 的整数倍多出 {} 字节，需要单独做一次带填充的搬运</translation>
    </message>
    <message>
        <source>Pad rows from {} to {} elements, a multiple of {}.</source>
        <translation>请把每行从 {} 个元素填充到 {} 个，即 {} 的整数倍。</translation>
    </message>
    <message>
        <source>Transpose the tensor so that the axis of 3 is not the last, and use a dtype of 16 bits or more.</source>
        <translation>请转置张量，使长度为 3 的轴不在最后，并使用 16 位或更宽的数据类型。</translation>
    </message>
    <message>
        <source>Use int16 or a wider dtype.</source>
        <translation>请使用 int16 或更宽的数据类型。</translation>
    </message>
    <message>
        <source>Cross of {} along dim {}, {}, UB {} bytes, {} cores</source>
        <translation>Cross：形状 {}，dim {}，{}，UB {} 字节，{} 核</translation>
    </message>
    <message>
        <source>Suggestion, from a model and not a device timing: {}</source>
        <translation>建议（来自模型估算，并非上板实测）：{}</translation>
    </message>
    <message>
        <source>Simulation: {}</source>
        <translation>仿真：{}</translation>
    </message>
    <message>
        <source>the simulator takes at most {} elements, and this tensor has {}</source>
        <translation>仿真器最多支持 {} 个元素，而此张量有 {} 个</translation>
    </message>
    <message>
        <source>All {} elements are written exactly once and equal a plain cross product.</source>
        <translation>全部 {} 个元素都恰好写入一次，且与直接计算的叉积一致。</translation>
    </message>
    <message>
        <source>{} elements are written once, {} more than once and {} never. Look at elements {}.</source>
        <translation>{} 个元素写入一次，{} 个写入多次，{} 个从未写入。请查看元素 {}。</translation>
    </message>
    <message>
        <source>All {} elements are written once, but {} differ from a plain cross product.</source>
        <translation>全部 {} 个元素都写入一次，但有 {} 个与直接计算的叉积不一致。</translation>
    </message>
    <message>
        <source>All {} elements are written once, but no cross product exists along an axis whose size is not 3.</source>
        <translation>全部 {} 个元素都写入一次，但长度不为 3 的轴上不存在叉积。</translation>
    </message>
    <message>
        <source>No tile fits: even one vector takes {} bytes of UB.</source>
        <translation>放不下任何 Tile：即使一个向量也要占用 {} 字节的 UB。</translation>
    </message>
    <message>
        <source>The model finds no better tile size than the vendor&apos;s.</source>
        <translation>模型未找到比官方更好的 Tile 大小。</translation>
    </message>
    <message>
        <source>A tile of {} vectors fits the UB and gives the busiest core {} vectors, compared with {} now.</source>
        <translation>{} 个向量的 Tile 可放入 UB，最忙的核将处理 {} 个向量，目前为 {} 个。</translation>
    </message>
    <message>
        <source>Whole blocks in the UB</source>
        <translation>UB 中的完整块数</translation>
    </message>
    <message>
        <source>Blocks for each of the {} buffers that the host budgets</source>
        <translation>Host 侧预留 {} 个缓冲区，每个分得的块数</translation>
    </message>
    <message>
        <source>Vectors that the UB allows in a tile</source>
        <translation>UB 允许一个 Tile 容纳的向量数</translation>
    </message>
    <message>
        <source>Vectors in the tensor</source>
        <translation>张量中的向量数</translation>
    </message>
    <message>
        <source>Length of a row</source>
        <translation>行长</translation>
    </message>
    <message>
        <source>Vectors for each core, a cap that only float16 has</source>
        <translation>每核向量数，仅 float16 有此上限</translation>
    </message>
    <message>
        <source>tileDataNum: vectors in a tile</source>
        <translation>tileDataNum：每个 Tile 的向量数</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tile 数</translation>
    </message>
    <message>
        <source>Block dim: cores to launch</source>
        <translation>Block Dim：启动的核数</translation>
    </message>
    <message>
        <source>Bytes of UB that the kernel takes</source>
        <translation>Kernel 占用的 UB 字节数</translation>
    </message>
    <message>
        <source>intervalNum: components are neighbours, so group mode</source>
        <translation>intervalNum：分量彼此相邻，因此为分组模式</translation>
    </message>
    <message>
        <source>intervalNum: components lie this far apart, so strided mode</source>
        <translation>intervalNum：分量之间的间隔，因此为跨步模式</translation>
    </message>
    <message>
        <source>loopTimes: groups of three components</source>
        <translation>loopTimes：三分量的组数</translation>
    </message>
    <message>
        <source>Cross does not take {}; it takes float32, float16, int32, int16, int8 and uint8</source>
        <translation>Cross 不支持 {}；支持 float32、float16、int32、int16、int8 和 uint8</translation>
    </message>
    <message>
        <source>dim {} is not an axis of {}; it must be {} to {}</source>
        <translation>dim {} 不是 {} 的轴；取值应为 {} 到 {}</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元素数</translation>
    </message>
    <message>
        <source>{} holds no vector of 3 along dim {}, and the vendor&apos;s tiling function would divide by zero</source>
        <translation>{} 沿 dim {} 凑不出一个三分量向量，官方 Tiling 函数会因此除零</translation>
    </message>
    <message>
        <source>Tiling key: which kernel variant runs</source>
        <translation>Tiling Key：运行哪个 Kernel 分支</translation>
    </message>
    <message>
        <source>The UB limits the tile.</source>
        <translation>Tile 大小受 UB 限制。</translation>
    </message>
    <message>
        <source>The row length limits the tile.</source>
        <translation>Tile 大小受行长限制。</translation>
    </message>
    <message>
        <source>The vector count limits the tile.</source>
        <translation>Tile 大小受向量总数限制。</translation>
    </message>
    <message>
        <source>The per-core cap limits the tile.</source>
        <translation>Tile 大小受每核上限限制。</translation>
    </message>
    <message>
        <source>An empty tensor has no tiles.</source>
        <translation>空张量没有 Tile。</translation>
    </message>
    <message>
        <source>{} has no measure &apos;{}&apos;; it has {}</source>
        <translation>{} 没有指标 &apos;{}&apos;；可用的有 {}</translation>
    </message>
    <message>
        <source>Axis {}</source>
        <translation>轴 {}</translation>
    </message>
    <message>
        <source>UB size</source>
        <translation>UB 大小</translation>
    </message>
    <message>
        <source>Core count</source>
        <translation>核数</translation>
    </message>
    <message>
        <source>You changed a value that must stay fixed in this task. Change it back, or start over.</source>
        <translation>本题要求保持不变的条件被改动了。请改回去，或重新开始。</translation>
    </message>
    <message>
        <source>That needs {} tiles. Try a shorter axis.</source>
        <translation>这需要 {} 个 Tile。再短一些。</translation>
    </message>
    <message>
        <source>That is one tile, and the UB has room for more. Try a longer axis.</source>
        <translation>只有一个 Tile，但 UB 还有余量。再长一些。</translation>
    </message>
    <message>
        <source>{} vectors fill the UB. With one more, the kernel needs a second tile.</source>
        <translation>{} 个向量正好填满 UB。再多一个，Kernel 就需要第二个 Tile。</translation>
    </message>
    <message>
        <source>Why tile at all</source>
        <translation>为什么需要 Tiling</translation>
    </message>
    <message>
        <source>An Ascend core computes only on data in its own **Unified Buffer** (UB), which holds about 192 KB. Tensors live in global memory and can be a million times larger.</source>
        <translation>昇腾的核只能对自己的 **Unified Buffer**（UB）中的数据做计算，而 UB 只有约 192 KB。张量存放在全局内存中，可能比它大上百万倍。</translation>
    </message>
    <message>
        <source>So a kernel works in **tiles**: copy a piece in, compute, copy the result out. Before it starts, a *tiling function* on the host chooses the size of the pieces.</source>
        <translation>所以 Kernel 以 **Tile** 为单位工作：搬入一块，计算，再搬出结果。每块多大，由 Host 侧的 *Tiling 函数*在 Kernel 启动前决定。</translation>
    </message>
    <message>
        <source>Our operator is Cross, the cross product of vectors with 3 components. The shape 1x3x1000 holds 1,000 such vectors, few enough for one tile.</source>
        <translation>我们以 Cross 算子为例，它计算三分量向量的叉积。形状 1x3x1000 含有 1,000 个这样的向量，一个 Tile 就装得下。</translation>
    </message>
    <message>
        <source>A tile holds only {} vectors. The UB must be larger.</source>
        <translation>一个 Tile 只能容纳 {} 个向量。UB 还得再大一些。</translation>
    </message>
    <message>
        <source>A tile holds {} vectors, and a smaller UB would be enough.</source>
        <translation>一个 Tile 能容纳 {} 个向量，UB 再小一些也够用。</translation>
    </message>
    <message>
        <source>19 buffers of 1,024 elements of 4 bytes are 76K. Without double buffering 40K would be enough, but the core would wait for every copy.</source>
        <translation>19 个缓冲区，每个 1,024 个元素，每个元素 4 字节，共 76K。不用双缓冲的话 40K 就够了，但每次搬运时核都得等待。</translation>
    </message>
    <message>
        <source>The UB budget and double buffering</source>
        <translation>UB 预算与双缓冲</translation>
    </message>
    <message>
        <source>A tile needs room more than once. Cross has two inputs and an output, each with three components: nine **queues**.</source>
        <translation>一个 Tile 要占用不止一份空间。Cross 有两个输入和一个输出，各有三个分量，共需九个**队列**。</translation>
    </message>
    <message>
        <source>Every queue has two buffers, so that the next tile is copied in while this one is computed. That is **double buffering**. With one scratch buffer for products, float32 takes 19 buffers.</source>
        <translation>每个队列有两个缓冲区，这样在计算当前 Tile 的同时就能搬入下一个，这就是**双缓冲**。再加上一个存放乘积的临时缓冲区，float32 共需 19 个缓冲区。</translation>
    </message>
    <message>
        <source>Find the smallest UB in which a tile holds 1,024 vectors. Calculate it first, then check with the UB size.</source>
        <translation>找出能让一个 Tile 容纳 1,024 个向量的最小 UB。先算一算，再调整 UB 大小来验证。</translation>
    </message>
    <message>
        <source>These tiles are the largest, but 8-bit elements are computed one by one: see the scalar-path note.</source>
        <translation>这样的 Tile 确实最大，但 8 位元素只能逐个计算：请看 scalar-path 提示。</translation>
    </message>
    <message>
        <source>A tile of {} holds {} vectors. Another dtype does better.</source>
        <translation>{} 的 Tile 能容纳 {} 个向量。还有更好的数据类型。</translation>
    </message>
    <message>
        <source>int16 is as narrow as float16 and needs no float32 scratch, so its tile holds {} vectors.</source>
        <translation>int16 与 float16 一样窄，又不需要 float32 临时缓冲区，所以它的 Tile 能容纳 {} 个向量。</translation>
    </message>
    <message>
        <source>Dtypes</source>
        <translation>数据类型</translation>
    </message>
    <message>
        <source>The UB is counted in bytes, so narrower elements make longer tiles and fewer of them. Each line of the chart is one **dtype**.</source>
        <translation>UB 按字节计量，所以元素越窄，Tile 就越长，个数也越少。图中每条曲线对应一种**数据类型**。</translation>
    </message>
    <message>
        <source>Element width is not the only factor. The kernel widens float16 to float32 to compute, which takes extra scratch. For 8-bit integers it does not use the **vector unit** at all, and uses a slow scalar loop.</source>
        <translation>但位宽并不决定一切。Kernel 会先把 float16 转成 float32 再计算，这需要额外的临时缓冲区。对于 8 位整数，它完全不用 **Vector 单元**，而是退回到缓慢的标量循环。</translation>
    </message>
    <message>
        <source>The **tiling key** tells the device which of these kernel variants to run.</source>
        <translation>**Tiling Key** 告诉设备该运行其中哪一个 Kernel 分支。</translation>
    </message>
    <message>
        <source>Choose the dtype with the largest tile among those that use the vector unit.</source>
        <translation>在使用 Vector 单元的数据类型中，选出 Tile 最大的一种。</translation>
    </message>
    <message>
        <source>Padding only adds elements: use a size above 6,001.</source>
        <translation>填充只会增加元素：请取大于 6,001 的值。</translation>
    </message>
    <message>
        <source>Each row is now {} full tiles. A full tile is a multiple of 32 bytes, so the padded copy has gone too.</source>
        <translation>现在每行正好是 {} 个完整的 Tile。完整的 Tile 是 32 字节的整数倍，所以带填充的那次搬运也省掉了。</translation>
    </message>
    <message>
        <source>Rows are aligned now, but each ends in a tail of {} vectors.</source>
        <translation>各行已经对齐，但行末仍有 {} 个向量的尾块。</translation>
    </message>
    <message>
        <source>Each row ends in a tail of {} vectors, and a full tile has {}.</source>
        <translation>每行末尾有 {} 个向量的尾块，而完整的 Tile 有 {} 个。</translation>
    </message>
    <message>
        <source>Tails and alignment</source>
        <translation>尾块与对齐</translation>
    </message>
    <message>
        <source>A row is seldom a whole number of tiles. What is left is the **tail**, hatched in the picture: a short tile that costs as much to start as a full one. Point at a tile to see where it lies in the tensor.</source>
        <translation>一行很少恰好切成整数个 Tile。剩下的部分叫作**尾块**，在图中以斜线标出：它虽然短，启动开销却和完整的 Tile 一样。把鼠标移到某个 Tile 上，可以看到它在张量中的位置。</translation>
    </message>
    <message>
        <source>Copies move 32 bytes at a time. A row that ends between two such blocks is **unaligned**, and its last few bytes take a separate, padded copy.</source>
        <translation>数据搬运以 32 字节的块为单位。如果一行没有在块的边界上结束，就是**非对齐**的，最后几个字节需要单独做一次带填充的搬运。</translation>
    </message>
    <message>
        <source>Pad the rows: make the last axis longer than 6,001 so that no tile is a tail.</source>
        <translation>填充各行：把最后一个轴加长到大于 6,001，使尾块不再出现。</translation>
    </message>
    <message>
        <source>The balance is {}. It can be worse.</source>
        <translation>均衡度为 {}。还可以更差。</translation>
    </message>
    <message>
        <source>With one tile too many, one core works twice as long as all the others, and the balance drops to {}.</source>
        <translation>只多出一个 Tile，就有一个核的耗时是其他核的两倍，均衡度随之降到 {}。</translation>
    </message>
    <message>
        <source>Block dim and balance</source>
        <translation>Block Dim 与负载均衡</translation>
    </message>
    <message>
        <source>This chip has 48 vector cores. The **block dim** is how many of them are launched: one for each tile, until there are no more.</source>
        <translation>这款芯片有 48 个 Vector 核。**Block Dim** 是实际启动的核数：每个 Tile 一个核，直到核用完为止。</translation>
    </message>
    <message>
        <source>Each core gets a run of consecutive tiles. If the tiles do not divide evenly, the first cores get one more. The operator finishes only when its busiest core does, so **balance** is the mean work per core, as a percentage of the busiest core&apos;s work.</source>
        <translation>每个核分到一段连续的 Tile；不能均分时，靠前的核各多分一个。最忙的核算完，算子才算结束，所以**均衡度**就是各核的平均工作量与最忙核工作量之比。</translation>
    </message>
    <message>
        <source>Change the first axis to find the worst balance at which no core is idle.</source>
        <translation>改变第一个轴，在没有空闲核的前提下找出最差的均衡度。</translation>
    </message>
    <message>
        <source>dim must point at the axis of size 3.</source>
        <translation>dim 必须指向长度为 3 的轴。</translation>
    </message>
    <message>
        <source>That is {} vectors, not 4,096.</source>
        <translation>现在是 {} 个向量，而不是 4,096 个。</translation>
    </message>
    <message>
        <source>The components are still neighbours: this is group mode.</source>
        <translation>各分量仍然相邻：这还是分组模式。</translation>
    </message>
    <message>
        <source>Now a tile is three rows, {} elements apart, and the vector unit multiplies whole rows at once.</source>
        <translation>现在一个 Tile 由相隔 {} 个元素的三行组成，Vector 单元可以一次完成整行的乘法。</translation>
    </message>
    <message>
        <source>Group and strided mode</source>
        <translation>分组模式与跨步模式</translation>
    </message>
    <message>
        <source>Where the axis of 3 is the last, a vector&apos;s components are neighbours in memory. In this **group mode** a tile is one contiguous copy, but the core must separate the components in a scalar loop.</source>
        <translation>当长度为 3 的轴在最后时，一个向量的各分量在内存中彼此相邻。在这种**分组模式**下，一个 Tile 只需一次连续搬运，但核必须用标量循环逐个取出分量。</translation>
    </message>
    <message>
        <source>Otherwise all first components form a row, then all second, then all third. In this **strided mode** a tile takes three copies, and the vector unit does the arithmetic.</source>
        <translation>否则，所有向量的第一个分量排成一行，接着是第二个分量，再是第三个。在这种**跨步模式**下，一个 Tile 需要搬运三次，计算则由 Vector 单元完成。</translation>
    </message>
    <message>
        <source>Lay out the same 4,096 vectors for strided mode, by changing the shape and dim.</source>
        <translation>修改形状和 dim，把同样的 4,096 个向量排成跨步模式。</translation>
    </message>
    <message>
        <source>The kernel takes {} of the UB. Try a longer axis.</source>
        <translation>Kernel 占用了 UB 的 {}。再长一些。</translation>
    </message>
    <message>
        <source>This overflows, but so does a shorter row.</source>
        <translation>确实溢出了，但更短的行也会溢出。</translation>
    </message>
    <message>
        <source>From {} on, the kernel asks for more UB than exists. The host counts 30 buffers, but the kernel needs the space of 34. Tests with short rows never show it.</source>
        <translation>从 {} 起，Kernel 申请的 UB 就超过了实际容量。Host 侧按 30 个缓冲区做预算，Kernel 实际占用却相当于 34 个。只用短行测试永远发现不了这个问题。</translation>
    </message>
    <message>
        <source>Finding the float16 overflow</source>
        <translation>找出 float16 的 UB 溢出</translation>
    </message>
    <message>
        <source>The host and the kernel are two programs, and nothing checks that they agree on the UB budget. In the vendor&apos;s own Cross they do not.</source>
        <translation>Host 侧和 Kernel 是两个程序，没有任何机制检查两者的 UB 预算是否一致。官方自己的 Cross 就不一致。</translation>
    </message>
    <message>
        <source>For float16 the kernel takes 18 queue buffers and 8 scratch buffers of float32, each twice as large. Compare that with the budget under Steps.</source>
        <translation>对于 float16，Kernel 使用 18 个队列缓冲区，外加 8 个 float32 临时缓冲区，后者每个都是前者的两倍大。请与“步骤”中的预算对比一下。</translation>
    </message>
    <message>
        <source>One case proves little. A **sweep** tries them all, and shades those that go wrong.</source>
        <translation>单个用例说明不了多少问题。**扫描**会把所有用例都试一遍，并用阴影标出有问题的那些。</translation>
    </message>
    <message>
        <source>Find the shortest last axis at which the kernel overflows the UB.</source>
        <translation>最后一个轴至少多长，Kernel 就会发生 UB 溢出？请找出这个长度。</translation>
    </message>
    <message>
        <source>there is no folder to keep builds in; set OPWRIGHT_CACHE</source>
        <translation>没有可存放构建产物的文件夹；请设置 OPWRIGHT_CACHE</translation>
    </message>
    <message>
        <source>the operator &apos;{}&apos; is not a folder below the given one</source>
        <translation>算子 &apos;{}&apos; 不是给定文件夹下的子文件夹</translation>
    </message>
    <message>
        <source>at most {} cases can be compared; take a larger step or a shorter range</source>
        <translation>最多比较 {} 个用例；请加大步长或缩小范围</translation>
    </message>
    <message>
        <source>the compiler was stopped before it had finished</source>
        <translation>编译器尚未完成就被终止</translation>
    </message>
    <message>
        <source>the compiler failed: {}</source>
        <translation>编译失败：{}</translation>
    </message>
    <message>
        <source>the operator was built, but registers no tiling function</source>
        <translation>算子已构建，但没有注册 Tiling 函数</translation>
    </message>
    <message>
        <source>Return ge::GRAPH_FAILED instead; exiting ends the user&apos;s whole process.</source>
        <translation>请改为返回 ge::GRAPH_FAILED；直接退出会结束用户的整个进程。</translation>
    </message>
    <message>
        <source>Do not allocate memory in proportion to the size of a tensor.</source>
        <translation>不要分配与张量大小成正比的内存。</translation>
    </message>
    <message>
        <source>Catch it, and return ge::GRAPH_FAILED.</source>
        <translation>请捕获异常并返回 ge::GRAPH_FAILED。</translation>
    </message>
    <message>
        <source>Check ranks, indices and pointers before using them, and refuse what the operator does not support.</source>
        <translation>使用维数、下标和指针之前先做检查，并拒绝算子不支持的输入。</translation>
    </message>
    <message>
        <source>Look for a loop whose step can be 0, or that runs once for each element.</source>
        <translation>请检查是否有步长可能为 0 的循环，或逐元素执行的循环。</translation>
    </message>
    <message>
        <source>this case needs {}, which comes only with the SDK</source>
        <translation>此用例需要 {}，它仅随 SDK 提供</translation>
    </message>
    <message>
        <source>the tiling data is larger than its buffer</source>
        <translation>Tiling 数据超出了缓冲区的大小</translation>
    </message>
    <message>
        <source>Make the struct smaller, or give the case a larger tilingCap.</source>
        <translation>请缩小结构体，或为用例设置更大的 tilingCap。</translation>
    </message>
    <message>
        <source>the case is accepted, but its block dim is never set</source>
        <translation>用例被接受，但从未设置 Block Dim</translation>
    </message>
    <message>
        <source>Call SetBlockDim on every path that succeeds.</source>
        <translation>请在每条成功路径上调用 SetBlockDim。</translation>
    </message>
    <message>
        <source>the block dim is 0, which the runtime refuses to launch</source>
        <translation>Block Dim 为 0，运行时会拒绝启动</translation>
    </message>
    <message>
        <source>Use one core even when there is no work.</source>
        <translation>即使没有计算任务，也请使用一个核。</translation>
    </message>
    <message>
        <source>the tiling key has all bits set, so it selects no kernel</source>
        <translation>Tiling Key 的各位全为 1，选不中任何 Kernel</translation>
    </message>
    <message>
        <source>{} ({}:{})</source>
        <translation>{}（{}:{}）</translation>
    </message>
    <message>
        <source>no struct was found for the {} bytes of tiling data, so its fields cannot be charted</source>
        <translation>未找到与这 {} 字节 Tiling 数据对应的结构体，无法为其字段绘图</translation>
    </message>
    <message>
        <source>Tiling data</source>
        <translation>Tiling 数据</translation>
    </message>
    <message>
        <source>{} needs an attribute that its definition does not declare; it was added as the integer {}</source>
        <translation>{} 需要一个其定义中未声明的属性；已添加为整数属性 {}</translation>
    </message>
    <message>
        <source>RowSum needs rows. Start over.</source>
        <translation>RowSum 的输入必须有行。请重新开始。</translation>
    </message>
    <message>
        <source>This case is tiled. Make the rows longer, and watch rowsPerTile.</source>
        <translation>此用例切分成功。把行加长，并留意 rowsPerTile。</translation>
    </message>
    <message>
        <source>That crashes, but so do shorter rows. Find the shortest.</source>
        <translation>确实崩溃了，但更短的行也会崩溃。请找出最短的。</translation>
    </message>
    <message>
        <source>So far the explorer has shown a built-in Cross. This time it compiles the C++ of **RowSum**, an example operator, and runs that. It asks first, as it does for any folder, and needs a C++ compiler.</source>
        <translation>前几课展示的都是内置的 Cross。这一次，Opwright 会编译示例算子 **RowSum** 的 C++ 代码并运行它。和对待任何文件夹一样，运行前会先征得你的同意；此外还需要 C++ 编译器。</translation>
    </message>
    <message>
        <source>RowSum puts as many whole rows into a tile as one buffer holds. Its author tested it on short rows. **Probe** tries the sizes that authors forget; choose a finding to load its case and see the line.</source>
        <translation>一个缓冲区能装下多少整行，RowSum 就往一个 Tile 里放多少行。它的作者只用短行测试过。**探测**会尝试那些容易被作者遗漏的大小；选择一条结果，即可载入对应的用例并查看出错的代码行。</translation>
    </message>
    <message>
        <source>Find the shortest row that crashes RowSum.</source>
        <translation>找出使 RowSum 崩溃的最短行。</translation>
    </message>
    <message>
        <source>the operator does not build: {}</source>
        <translation>算子构建失败：{}</translation>
    </message>
    <message>
        <source>there is no tiling function for &apos;{}&apos;, only for {}</source>
        <translation>没有 &apos;{}&apos; 的 Tiling 函数，只有 {} 的</translation>
    </message>
    <message>
        <source>the build was cancelled</source>
        <translation>构建已取消</translation>
    </message>
    <message>
        <source>a size wraps at 32 bits: shape {} gets the same tiling data as {}</source>
        <translation>某个大小在 32 位处回绕：形状 {} 与 {} 得到了相同的 Tiling 数据</translation>
    </message>
    <message>
        <source>Count elements and bytes in 64 bits, also in the tiling struct, or refuse so large a tensor.</source>
        <translation>请用 64 位整数计算元素数和字节数（Tiling 结构体中也是），或拒绝这么大的张量。</translation>
    </message>
    <message>
        <source>{} was not probed: {}</source>
        <translation>未探测 {}：{}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a tensor format</source>
        <translation>&apos;{}&apos; 不是张量格式</translation>
    </message>
    <message>
        <source>irInstances does not add up to the {} inputs of the case</source>
        <translation>irInstances 之和不等于用例的输入个数 {}</translation>
    </message>
    <message>
        <source>the tiling buffer can have at most {} bytes</source>
        <translation>Tiling 缓冲区最多 {} 字节</translation>
    </message>
    <message>
        <source>the operator corrupted the helper program that runs it</source>
        <translation>算子破坏了运行它的辅助程序</translation>
    </message>
    <message>
        <source>the operator was stopped before it had answered</source>
        <translation>算子尚未返回结果就被终止</translation>
    </message>
    <message>
        <source>the operator ended with {} outside its tiling function, in its definition or a global&apos;s constructor</source>
        <translation>算子在 Tiling 函数之外因 {} 而终止，问题出在算子定义或全局对象的构造函数中</translation>
    </message>
    <message>
        <source>the program that runs the operator failed with status {}: {}</source>
        <translation>运行算子的程序失败，状态码为 {}：{}</translation>
    </message>
    <message>
        <source>{} holds more than {} sources, too many for one operator</source>
        <translation>{} 中的源文件超过 {} 个，对单个算子来说太多了</translation>
    </message>
    <message>
        <source>there is no folder {}</source>
        <translation>文件夹 {} 不存在</translation>
    </message>
    <message>
        <source>CXX names the C++ compiler &apos;{}&apos;, which was not found</source>
        <translation>CXX 指定的 C++ 编译器 &apos;{}&apos; 不存在</translation>
    </message>
    <message>
        <source>running an operator needs a C++ compiler; install g++, or name one in CXX</source>
        <translation>运行算子需要 C++ 编译器；请安装 g++，或通过 CXX 指定</translation>
    </message>
    <message>
        <source>{} cannot compile the stand-in headers, which need C++17: {}</source>
        <translation>{} 无法编译替代头文件（需要 C++17）：{}</translation>
    </message>
    <message>
        <source>the core count must be 1 to {}, not {}</source>
        <translation>核数必须在 1 到 {} 之间，不能是 {}</translation>
    </message>
    <message>
        <source>the UB must have 1 to {} bytes, not {}</source>
        <translation>UB 必须为 1 到 {} 字节，不能是 {}</translation>
    </message>
    <message>
        <source>{} is not between 0 and {}</source>
        <translation>{} 不在 0 到 {} 之间</translation>
    </message>
    <message>
        <source>{} is not a list</source>
        <translation>{} 不是列表</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not pairs of hex digits</source>
        <translation>&apos;{}&apos; 不是成对的十六进制数字</translation>
    </message>
    <message>
        <source>{} is not an integer that fits in 63 bits</source>
        <translation>{} 不是 63 位以内的整数</translation>
    </message>
    <message>
        <source>the shape has no axis {}</source>
        <translation>形状没有轴 {}</translation>
    </message>
    <message>
        <source>the step of a sweep must be at least 1</source>
        <translation>扫描步长至少为 1</translation>
    </message>
    <message>
        <source>the range {} to {} starts above its end</source>
        <translation>范围 {} 到 {} 的起点大于终点</translation>
    </message>
    <message>
        <source>{} can be swept from {} to {}</source>
        <translation>{} 的扫描范围为 {} 到 {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a range; write it as axis0=1:4096, cores=1:64 or ub=16K:256K:1K</source>
        <translation>&apos;{}&apos; 不是范围；请写成 axis0=1:4096、cores=1:64 或 ub=16K:256K:1K</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a valid choice of lines; write dtype, ub or soc, or a list such as ub=64K,128K</source>
        <translation>&apos;{}&apos; 不是有效的曲线选项；请写 dtype、ub 或 soc，或 ub=64K,128K 这样的列表</translation>
    </message>
    <message>
        <source>a sweep has at most {} lines</source>
        <translation>一次扫描最多有 {} 条曲线</translation>
    </message>
    <message>
        <source>the sweep has {} cases, and the limit is {}; take a larger step, a shorter range, or fewer lines or measures</source>
        <translation>扫描有 {} 个用例，上限为 {}；请加大步长、缩小范围，或减少曲线或指标</translation>
    </message>
    <message>
        <source>the sweep was cancelled</source>
        <translation>扫描已取消</translation>
    </message>
    <message>
        <source>a sweep runs over one or two ranges</source>
        <translation>扫描需要一个或两个范围</translation>
    </message>
    <message>
        <source>{} cannot be both of a sweep&apos;s ranges</source>
        <translation>{} 不能同时用作扫描的两个范围</translation>
    </message>
    <message>
        <source>the UB size cannot be both the range and the lines</source>
        <translation>UB 大小不能既用作范围又用于区分曲线</translation>
    </message>
    <message>
        <source>no values</source>
        <translation>无数值</translation>
    </message>
    <message>
        <source>the text has characters that {} cannot hold</source>
        <translation>文本中含有 {} 无法表示的字符</translation>
    </message>
    <message>
        <source>the attribute needs a unique name, without &apos;=&apos;</source>
        <translation>属性名不能为空、不能重复，也不能含 &apos;=&apos;</translation>
    </message>
    <message>
        <source>the include {} was not found</source>
        <translation>找不到头文件 {}</translation>
    </message>
    <message>
        <source>the inference was cancelled</source>
        <translation>推断已取消</translation>
    </message>
    <message>
        <source>the simulation was cancelled</source>
        <translation>仿真已取消</translation>
    </message>
    <message>
        <source>the case was cancelled</source>
        <translation>用例已取消</translation>
    </message>
    <message>
        <source>no file is named {}</source>
        <translation>没有名为 {} 的文件</translation>
    </message>
    <message>
        <source>{} is not a folder</source>
        <translation>{} 不是文件夹</translation>
    </message>
    <message>
        <source>{}, under an open #if</source>
        <translation>{}（位于取值未定的 #if 中）</translation>
    </message>
    <message>
        <source>{} for templated tiling keys</source>
        <translation>模板化 Tiling Key 为 {}</translation>
    </message>
    <message>
        <source>{} by default</source>
        <translation>默认为 {}</translation>
    </message>
    <message>
        <source>{} for tiling key {}</source>
        <translation>Tiling Key {1} 为 {0}</translation>
    </message>
    <message>
        <source>the header has no column &apos;{}&apos;; it should read shape,dim,dtype,ub,cores</source>
        <translation>表头缺少列 &apos;{}&apos;；应为 shape,dim,dtype,ub,cores</translation>
    </message>
    <message>
        <source>{}: {} is missing</source>
        <translation>{}：缺少 {}</translation>
    </message>
    <message>
        <source>{}:{}: {} must be a number from {} to {}, not &apos;{}&apos;</source>
        <translation>{}:{}：{} 必须是 {} 到 {} 之间的数，不能是 &apos;{}&apos;</translation>
    </message>
    <message>
        <source>{} is not a platform file: it has no SoC_version under [version]</source>
        <translation>{} 不是平台文件：[version] 下没有 SoC_version</translation>
    </message>
    <message>
        <source>there is no display to open the window on</source>
        <translation>没有可用于打开窗口的显示器</translation>
    </message>
    <message>
        <source>the file has no __global__ entry function, so it may not be a kernel</source>
        <translation>文件中没有 __global__ 入口函数，可能不是 Kernel</translation>
    </message>
    <message>
        <source>the chip</source>
        <translation>芯片</translation>
    </message>
    <message>
        <source>the script</source>
        <translation>官方脚本</translation>
    </message>
    <message>
        <source>declared</source>
        <translation>声明</translation>
    </message>
    <message>
        <source>metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>opcodes</source>
        <translation>操作码</translation>
    </message>
    <message>
        <source>API use</source>
        <translation>API 使用情况</translation>
    </message>
    <message>
        <source>no evidence</source>
        <translation>无证据</translation>
    </message>
    <message>
        <source>Where the operator runs: the device&apos;s AI CPU, or the host.</source>
        <translation>算子的运行位置：设备上的 AI CPU，或 Host。</translation>
    </message>
    <message>
        <source>The kernel library. Required; your own operators use CUSTAICPUKernel.</source>
        <translation>Kernel 库。必填；自定义算子使用 CUSTAICPUKernel。</translation>
    </message>
    <message>
        <source>The shared library that holds the kernel. Required with CUSTAICPUKernel.</source>
        <translation>包含 Kernel 的动态库。使用 CUSTAICPUKernel 时必填。</translation>
    </message>
    <message>
        <source>The library&apos;s entry point. Required with CUSTAICPUKernel.</source>
        <translation>动态库的入口函数。使用 CUSTAICPUKernel 时必填。</translation>
    </message>
    <message>
        <source>Reserved; write 100.</source>
        <translation>保留字段；填 100。</translation>
    </message>
    <message>
        <source>Reserved; write False.</source>
        <translation>保留字段；填 False。</translation>
    </message>
    <message>
        <source>Whether the work is split into parallel blocks, through RunCpuKernelWithBlock.</source>
        <translation>是否通过 RunCpuKernelWithBlock 把计算分块并行。</translation>
    </message>
    <message>
        <source>The axis of the first input along which blocks are cut; -1 goes by element count.</source>
        <translation>沿第一个输入的哪个轴分块；-1 表示按元素个数分块。</translation>
    </message>
    <message>
        <source>Whether the kernel works whatever its tensors&apos; format.</source>
        <translation>Kernel 是否与张量的格式无关。</translation>
    </message>
    <message>
        <source>A code that a few built-in operators set to 1.</source>
        <translation>少数内置算子将此代码设为 1。</translation>
    </message>
    <message>
        <source>A flag that a few built-in operators set to True.</source>
        <translation>少数内置算子将此标志设为 True。</translation>
    </message>
    <message>
        <source>An open or closed mark that most built-in operators carry.</source>
        <translation>大多数内置算子带有的开放或关闭标记。</translation>
    </message>
    <message>
        <source>Device resources that the kernel needs.</source>
        <translation>Kernel 需要的设备资源。</translation>
    </message>
    <message>
        <source>How the operator may be cut into slices.</source>
        <translation>算子可以如何切片。</translation>
    </message>
    <message>
        <source>When output shapes are known: 1 from input shapes, 2 from input values, 3 after the run and within a bound, 4 after the run with no bound.</source>
        <translation>输出形状何时确定：1 由输入形状决定，2 由输入的值决定，3 运行后确定且有上界，4 运行后确定且无上界。</translation>
    </message>
    <message>
        <source>Marks an operator that is not built in.</source>
        <translation>标记非内置算子。</translation>
    </message>
    <message>
        <source>Extra memory in KB. Releases differ on the range: 0 to 500, 100 to 500, or up to 1048576.</source>
        <translation>额外内存，单位为 KB。取值范围因版本而异：0 到 500、100 到 500，或最大 1048576。</translation>
    </message>
    <message>
        <source>True sends the operator to the _custom JSON file, unless converted with -c.</source>
        <translation>为 True 时算子写入 _custom JSON 文件，除非转换时使用 -c。</translation>
    </message>
    <message>
        <source>The port&apos;s name in the operator&apos;s prototype.</source>
        <translation>端口在算子原型中的名称。</translation>
    </message>
    <message>
        <source>The dtypes that the port takes, with commas between.</source>
        <translation>端口支持的数据类型，以逗号分隔。</translation>
    </message>
    <message>
        <source>The formats that the port takes, with commas between.</source>
        <translation>端口支持的格式，以逗号分隔。</translation>
    </message>
    <message>
        <source>The port&apos;s name in the operator&apos;s prototype. Required.</source>
        <translation>端口在算子原型中的名称。必填。</translation>
    </message>
    <message>
        <source>How many tensors: exactly one, at most one, or one or more. Required.</source>
        <translation>张量的个数：恰好一个、至多一个，或一个及以上。必填。</translation>
    </message>
    <message>
        <source>One dtype for each combination; pairs by position with every other list.</source>
        <translation>每个组合一个数据类型；与其他各列表按位置对应。</translation>
    </message>
    <message>
        <source>One format for each combination; pairs by position with dtype.</source>
        <translation>每个组合一个格式；与 dtype 按位置对应。</translation>
    </message>
    <message>
        <source>The format of each combination while the shape is unknown.</source>
        <translation>形状未知时每个组合的格式。</translation>
    </message>
    <message>
        <source>The dtypes for which binary kernels are built.</source>
        <translation>为哪些数据类型构建二进制 Kernel。</translation>
    </message>
    <message>
        <source>The formats for which binary kernels are built.</source>
        <translation>为哪些格式构建二进制 Kernel。</translation>
    </message>
    <message>
        <source>The shapes that the port takes; nearly always all.</source>
        <translation>端口支持的形状；几乎总是 all。</translation>
    </message>
    <message>
        <source>Whether the port&apos;s shapes are fixed.</source>
        <translation>端口的形状是否固定。</translation>
    </message>
    <message>
        <source>An older flag that most files set to false.</source>
        <translation>较早的标志，大多数文件设为 false。</translation>
    </message>
    <message>
        <source>Which axes a tensor of lower rank has, for when its format is changed.</source>
        <translation>维数较低的张量具有哪些轴，供转换格式时使用。</translation>
    </message>
    <message>
        <source>The sub-format of each combination.</source>
        <translation>每个组合的子格式。</translation>
    </message>
    <message>
        <source>Tiling or shape inference reads this input&apos;s data: it must, or may, be a constant.</source>
        <translation>Tiling 或形状推导会读取此输入的数据：它必须是（或可以是）常量。</translation>
    </message>
    <message>
        <source>Whether tuning may change the input&apos;s format.</source>
        <translation>调优时是否可以改变该输入的格式。</translation>
    </message>
    <message>
        <source>Marks an input that carries no tensor of its own.</source>
        <translation>标记自身不携带张量的输入。</translation>
    </message>
    <message>
        <source>What the output&apos;s memory is filled with before the kernel runs.</source>
        <translation>Kernel 运行前用什么值填充输出内存。</translation>
    </message>
    <message>
        <source>The output&apos;s shape is known only after the run.</source>
        <translation>输出形状在运行后才能确定。</translation>
    </message>
    <message>
        <source>The attributes&apos; names, in the prototype&apos;s order. Each needs its attr_NAME keys.</source>
        <translation>属性名称，按原型中的顺序排列。每个属性都需要对应的 attr_NAME 键。</translation>
    </message>
    <message>
        <source>The attribute&apos;s type. Required.</source>
        <translation>属性的类型。必填。</translation>
    </message>
    <message>
        <source>The values that the kernel supports, or all.</source>
        <translation>Kernel 支持的取值，或 all。</translation>
    </message>
    <message>
        <source>Whether a graph must give the attribute.</source>
        <translation>图中是否必须给出该属性。</translation>
    </message>
    <message>
        <source>The value of an optional attribute that a graph leaves out.</source>
        <translation>图中省略可选属性时使用的值。</translation>
    </message>
    <message>
        <source>The file that implements the operator, without its suffix.</source>
        <translation>实现算子的文件名，不含后缀。</translation>
    </message>
    <message>
        <source>The entry function in that file.</source>
        <translation>该文件中的入口函数。</translation>
    </message>
    <message>
        <source>A pattern that determines the formats, instead of lists.</source>
        <translation>用于推导格式的模式，可代替格式列表。</translation>
    </message>
    <message>
        <source>The kinds of core that can run the kernel.</source>
        <translation>能运行该 Kernel 的核类型。</translation>
    </message>
    <message>
        <source>Whether the graph falls back on the aclnn call: for dynamic shapes, or always.</source>
        <translation>图是否回退到 aclnn 调用：仅动态形状时，或始终回退。</translation>
    </message>
    <message>
        <source>Whether the dynamic kernel also serves static shapes in a graph.</source>
        <translation>动态 Kernel 是否也用于图中的静态形状。</translation>
    </message>
    <message>
        <source>Whether op_select_format supplies dtypes and formats, in place of lists.</source>
        <translation>是否由 op_select_format 提供数据类型和格式，以代替列表。</translation>
    </message>
    <message>
        <source>Whether the rank may be unknown.</source>
        <translation>维数是否可以未知。</translation>
    </message>
    <message>
        <source>Whether shapes may be unknown in a graph.</source>
        <translation>图中的形状是否可以未知。</translation>
    </message>
    <message>
        <source>Whether the operator&apos;s own support check is called.</source>
        <translation>是否调用算子自带的支持性检查。</translation>
    </message>
    <message>
        <source>Under mixed precision: true prefers float16, false keeps the dtype.</source>
        <translation>混合精度下：true 表示优先使用 float16，false 表示保持数据类型。</translation>
    </message>
    <message>
        <source>Whether the operator&apos;s formats spread to its neighbours.</source>
        <translation>算子的格式是否扩散到相邻算子。</translation>
    </message>
    <message>
        <source>Whether separate vector cores take part.</source>
        <translation>独立的 Vector 核是否参与计算。</translation>
    </message>
    <message>
        <source>A scheduling flag of built-in operators.</source>
        <translation>内置算子的调度标志。</translation>
    </message>
    <message>
        <source>A cost estimate; built-in operators write 10.</source>
        <translation>开销估计值；内置算子填 10。</translation>
    </message>
    <message>
        <source>Whether the kernel is compiled at run time, for static and for dynamic shapes.</source>
        <translation>静态形状和动态形状下，Kernel 是否在运行时编译。</translation>
    </message>
    <message>
        <source>The kernel&apos;s binary file.</source>
        <translation>Kernel 的二进制文件。</translation>
    </message>
    <message>
        <source>The kernel&apos;s name.</source>
        <translation>Kernel 的名称。</translation>
    </message>
    <message>
        <source>The communication contexts of a fused operator.</source>
        <translation>融合算子的通信上下文。</translation>
    </message>
    <message>
        <source>Marks an operator with several kernels in a dynamic graph.</source>
        <translation>标记在动态图中有多个 Kernel 的算子。</translation>
    </message>
    <message>
        <source>The implementations that can be chosen between.</source>
        <translation>可供选择的实现。</translation>
    </message>
    <message>
        <source>The operator&apos;s pattern for fusion.</source>
        <translation>算子用于融合的模式。</translation>
    </message>
    <message>
        <source>The inputs whose dtypes are promoted to a common one.</source>
        <translation>哪些输入的数据类型会提升为公共类型。</translation>
    </message>
    <message>
        <source>Whether unknown shapes need a bounded range.</source>
        <translation>未知形状是否需要有界的范围。</translation>
    </message>
    <message>
        <source>The attributes that tell cases apart in subgraph tuning.</source>
        <translation>子图调优时用于区分用例的属性。</translation>
    </message>
    <message>
        <source>The simplified-key mode on every SoC family that has no line of its own.</source>
        <translation>没有单独配置的各 SoC 系列所使用的 Simplified Key 模式。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is empty</source>
        <translation>&apos;{}&apos; 为空</translation>
    </message>
    <message>
        <source>the quotes become part of the value</source>
        <translation>引号会成为值的一部分</translation>
    </message>
    <message>
        <source>Remove the quotes</source>
        <translation>删除引号</translation>
    </message>
    <message>
        <source>Remove the comma</source>
        <translation>删除逗号</translation>
    </message>
    <message>
        <source>this marks a merge conflict that is not resolved</source>
        <translation>这是尚未解决的合并冲突标记</translation>
    </message>
    <message>
        <source>Add &apos;]&apos;</source>
        <translation>添加 &apos;]&apos;</translation>
    </message>
    <message>
        <source>there is no field &apos;{}&apos;; did you mean &apos;{}&apos;?</source>
        <translation>没有字段 &apos;{}&apos;；是否应为 &apos;{}&apos;？</translation>
    </message>
    <message>
        <source>no struct is named &apos;{}&apos;; did you mean &apos;{}&apos;?</source>
        <translation>没有名为 &apos;{}&apos; 的结构体；是否应为 &apos;{}&apos;？</translation>
    </message>
    <message>
        <source>no struct is named &apos;{}&apos;</source>
        <translation>没有名为 &apos;{}&apos; 的结构体</translation>
    </message>
    <message>
        <source>{} has one layout at {}:{} and another at {}:{}; name the header</source>
        <translation>{} 在 {}:{} 和 {}:{} 处的布局不同；请指定头文件</translation>
    </message>
    <message>
        <source>the struct&apos;s name is empty</source>
        <translation>结构体名称为空</translation>
    </message>
    <message>
        <source>{} takes a type, a length and a name</source>
        <translation>{} 需要类型、长度和名称</translation>
    </message>
    <message>
        <source>{} takes a type and a name</source>
        <translation>{} 需要类型和名称</translation>
    </message>
    <message>
        <source>&apos;{}&apos; does not end with a semicolon</source>
        <translation>&apos;{}&apos; 末尾缺少分号</translation>
    </message>
    <message>
        <source>a quote in this row is never closed</source>
        <translation>此行有未闭合的引号</translation>
    </message>
    <message>
        <source>the column &apos;{}&apos; is empty in this row</source>
        <translation>此行的 &apos;{}&apos; 列为空</translation>
    </message>
    <message>
        <source>a tile count of {} leaves {} of {} cores idle</source>
        <translation>只有 {0} 个 Tile，{2} 个核中有 {1} 个空闲</translation>
    </message>
    <message>
        <source>group mode cannot use the vector unit, so vectors are computed one by one, {} of them on the busiest core</source>
        <translation>分组模式无法使用 Vector 单元，只能逐个计算向量，最忙的核要算 {} 个</translation>
    </message>
    <message>
        <source>the kernel does not use the vector unit for {}, so vectors are computed one by one, {} of them on the busiest core</source>
        <translation>Kernel 处理 {} 时不使用 Vector 单元，只能逐个计算向量，最忙的核要算 {} 个</translation>
    </message>
    <message>
        <source>That is {} of the UB.</source>
        <translation>占 UB 的 {}。</translation>
    </message>
    <message>
        <source>the member &apos;{}&apos; is missing</source>
        <translation>缺少成员 &apos;{}&apos;</translation>
    </message>
    <message>
        <source>{} is not an object</source>
        <translation>{} 不是对象</translation>
    </message>
    <message>
        <source>{} is not a string</source>
        <translation>{} 不是字符串</translation>
    </message>
    <message>
        <source>{} is neither true nor false</source>
        <translation>{} 既不是 true 也不是 false</translation>
    </message>
    <message>
        <source>{} is not a number</source>
        <translation>{} 不是数字</translation>
    </message>
    <message>
        <source>Find the longest last axis that still takes one tile. Click the chart or drag the slider under Sweep; the arrow keys then move by one.</source>
        <translation>在只用一个 Tile 的前提下，最后一个轴最长能到多少？点击图表或拖动“扫描”下的滑块，再用方向键逐一微调。</translation>
    </message>
    <message>
        <source>The tiling function divides the UB by that count. A buffer holds one element of each vector in the tile, and a float32 takes 4 bytes.</source>
        <translation>Tiling 函数把 UB 按这个数均分。Tile 中的每个向量在一个缓冲区里占一个元素，一个 float32 为 4 字节。</translation>
    </message>
    <message>
        <source>This leaves {} of {} cores idle. Make the first axis longer.</source>
        <translation>{1} 个核中还有 {0} 个空闲。请加长第一个轴。</translation>
    </message>
    <message>
        <source>{} is left out: {}</source>
        <translation>已略过 {}：{}</translation>
    </message>
    <message>
        <source>no source of {} registers a tiling function with IMPL_OP_OPTILING or SetTiling; choose the folder of one operator, which usually has op_host in it</source>
        <translation>{} 中没有源文件用 IMPL_OP_OPTILING 或 SetTiling 注册 Tiling 函数；请选择单个算子的文件夹，其中通常有 op_host</translation>
    </message>
    <message>
        <source>the compiler ran out of room on the disk; free some in {}, or set OPWRIGHT_CACHE</source>
        <translation>编译器用尽了磁盘空间；请清理 {}，或设置 OPWRIGHT_CACHE</translation>
    </message>
    <message>
        <source>each case must be one JSON object on its own line; do not put the cases in a JSON list</source>
        <translation>每个用例必须是单独占一行的 JSON 对象，外面不要加列表</translation>
    </message>
    <message>
        <source>attributes are matched by position, so the value of &apos;{}&apos; is read as &apos;{}&apos;</source>
        <translation>属性按位置对应，因此 &apos;{}&apos; 的值会被当作 &apos;{}&apos; 读取</translation>
    </message>
    <message>
        <source>the attribute &apos;{}&apos; is declared as {}, so the bytes of this {} are read as another value</source>
        <translation>属性 &apos;{}&apos; 声明为 {}，因此这个 {} 的字节会被读成另一个值</translation>
    </message>
    <message>
        <source>constHex of input {} has fewer values than its shape</source>
        <translation>输入 {} 的 constHex 所含的值少于其形状所需</translation>
    </message>
    <message>
        <source>Handle the case in which the divisor is 0 before dividing. In a real build an x86-64 host crashes here, and an ARM host goes on with a wrong value.</source>
        <translation>请在做除法之前处理除数为 0 的情况。在真实构建中，x86-64 主机会在此崩溃，ARM 主机则会带着错误的值继续运行。</translation>
    </message>
    <message>
        <source>Opwright does not guess it. To go on, put your own value in place of the call under #ifdef OPWRIGHT_STANDIN.</source>
        <translation>Opwright 不会猜测它的结果。要继续，请在 #ifdef OPWRIGHT_STANDIN 下用自己的值代替该调用。</translation>
    </message>
    <message>
        <source>this Opwright reads sessions of version {}, not {}</source>
        <translation>此 Opwright 读取版本 {} 的会话，而不是版本 {}</translation>
    </message>
    <message>
        <source>{} is not a saved tiling session</source>
        <translation>{} 不是已保存的 Tiling 会话</translation>
    </message>
    <message>
        <source>{} in one case, at {}</source>
        <translation>{} 出现在一个用例中：{}</translation>
    </message>
    <message>
        <source>{} in all {} cases from {} to {}</source>
        <translation>{0} 出现在从 {2} 到 {3} 的全部 {1} 个用例中</translation>
    </message>
    <message>
        <source>{} in {} cases, the first at {} and the last at {}</source>
        <translation>{} 出现在 {} 个用例中，第一个是 {}，最后一个是 {}</translation>
    </message>
    <message>
        <source>from {} to {}</source>
        <translation>从 {} 到 {}</translation>
    </message>
    <message>
        <source>the output would replace the input {}; write to another file</source>
        <translation>输出会覆盖输入文件 {}；请写入其他文件</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not NAME=VALUE for one of the operator&apos;s attributes [{}]</source>
        <translation>“{}”不是 NAME=VALUE 形式，或 NAME 不是算子的属性 [{}]</translation>
    </message>
    <message>
        <source>the tiling function refuses it and logs no error</source>
        <translation>tiling 函数拒绝了它，且没有记录错误</translation>
    </message>
    <message>
        <source>the case lacks the required tensor &apos;{}&apos;, so the operator gets a null pointer for it</source>
        <translation>用例缺少必选张量“{}”，算子得到的将是空指针</translation>
    </message>
    <message>
        <source>no probed case was tiled on {}, so little was tested there; start from a case that it accepts. The starting case fails with: {}</source>
        <translation>在 {} 上没有任何探测用例切分成功，因此那里几乎未被测试；请从算子能接受的用例开始。起始用例的失败原因：{}</translation>
    </message>
    <message>
        <source>the folder has no definition of {}, so its inputs are unknown; give it a whole case</source>
        <translation>文件夹中没有 {} 的定义，因此其输入未知；请提供完整的用例</translation>
    </message>
    <message>
        <source>&apos;{}&apos; cannot be added: the vendor&apos;s AICPU script takes further keys only in &apos;opInfo&apos;</source>
        <translation>无法添加“{}”：厂商的 AICPU 脚本只在“opInfo”中接受其他键</translation>
    </message>
    <message>
        <source>Reading tests</source>
        <translation>正在读取测试</translation>
    </message>
    <message>
        <source>{} has no unit test of its tiling function</source>
        <translation>{} 没有针对其 Tiling 函数的单元测试</translation>
    </message>
    <message>
        <source>Cases: {}. Test files that were read: {} of {}.</source>
        <translation>用例数：{}。已读取的测试文件：{} 个，共 {} 个。</translation>
    </message>
    <message>
        <source>{} holds no cases</source>
        <translation>{} 中没有用例</translation>
    </message>
    <message>
        <source>Inferring</source>
        <translation>正在推导</translation>
    </message>
    <message>
        <source>Operators: {}.</source>
        <translation>算子数：{}。</translation>
    </message>
    <message>
        <source>Operators: {}, other files: {}.</source>
        <translation>算子数：{}，其他文件数：{}。</translation>
    </message>
    <message>
        <source>{} Errors: {}, warnings: {}, notes: {}.</source>
        <translation>{}错误：{}，警告：{}，提示：{}。</translation>
    </message>
    <message>
        <source>Findings fixed: {}.</source>
        <translation>已修复：{} 项。</translation>
    </message>
    <message>
        <source>Findings that --fix can fix: {}.</source>
        <translation>--fix 可以修复：{} 项。</translation>
    </message>
    <message>
        <source>--staged checks the staged content, which cannot be fixed in place; fix the files with --changed and stage them again</source>
        <translation>--staged 检查的是 git 暂存区的内容，无法直接修复；请用 --changed 修复文件后重新暂存</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在检查</translation>
    </message>
    <message>
        <source>there is no operator or op-info file in {}</source>
        <translation>{} 中没有算子或算子信息文件</translation>
    </message>
    <message>
        <source>Reading definitions</source>
        <translation>正在读取算子定义</translation>
    </message>
    <message>
        <source>no source in {} registers a definition with OP_ADD</source>
        <translation>{} 中没有源文件用 OP_ADD 注册算子定义</translation>
    </message>
    <message>
        <source>Attributes:</source>
        <translation>属性：</translation>
    </message>
    <message>
        <source>no chip</source>
        <translation>无芯片</translation>
    </message>
    <message>
        <source>Ports on {}:</source>
        <translation>{} 上的端口：</translation>
    </message>
    <message>
        <source>Incomplete: {}:{} cannot be read without running it.</source>
        <translation>不完整：{}:{} 必须运行才能读出。</translation>
    </message>
    <message>
        <source>no definition in {} adds a chip with AddConfig, so the build makes no AI Core ini</source>
        <translation>{} 中没有算子定义用 AddConfig 添加芯片，所以构建不会生成 AI Core ini</translation>
    </message>
    <message>
        <source>This is the ini for {}. --soc chooses among {}.</source>
        <translation>这是 {} 的 ini。可用 --soc 从 {} 中选择。</translation>
    </message>
    <message>
        <source>no definition in {} adds {}; these are added: {}</source>
        <translation>{} 中没有算子定义添加 {}；已有的是 {}</translation>
    </message>
    <message>
        <source>1 file</source>
        <translation>1 个文件</translation>
    </message>
    <message>
        <source>{} files</source>
        <translation>{} 个文件</translation>
    </message>
    <message>
        <source>Checked {}: {}, {}, {}.</source>
        <translation>已检查 {}：{}，{}，{}。</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>1 个错误</translation>
    </message>
    <message>
        <source>{} errors</source>
        <translation>{} 个错误</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 个警告</translation>
    </message>
    <message>
        <source>{} warnings</source>
        <translation>{} 个警告</translation>
    </message>
    <message>
        <source>1 note</source>
        <translation>1 条提示</translation>
    </message>
    <message>
        <source>{} notes</source>
        <translation>{} 条提示</translation>
    </message>
    <message>
        <source>Skipped {} with no op-info dialect.</source>
        <translation>跳过了 {}，它们不属于任何算子信息方言。</translation>
    </message>
    <message>
        <source>Fixed: {}.</source>
        <translation>已修复：{} 项。</translation>
    </message>
    <message>
        <source>--fix can fix {} of these.</source>
        <translation>其中 {} 项可以用 --fix 修复。</translation>
    </message>
    <message>
        <source>{} is not checked: it is an ini file of another kind. --dialect reads it as op-info</source>
        <translation>未检查 {}：它是其他种类的 ini 文件。用 --dialect 可将它当作算子信息读取</translation>
    </message>
    <message>
        <source>ignoring &apos;{}&apos;, which ends in neither &apos;ini&apos; nor &apos;json&apos;</source>
        <translation>已忽略“{}”，它既不以“ini”也不以“json”结尾</translation>
    </message>
    <message>
        <source>Wrote {} (operators: {})</source>
        <translation>已写入 {}（算子数：{}）</translation>
    </message>
    <message>
        <source>--time-limit must be from 1 to {} seconds</source>
        <translation>--time-limit 必须在 1 到 {} 秒之间</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a compiler option; give one file, or a folder</source>
        <translation>“{}”不是编译器选项；请给出一个文件或一个文件夹</translation>
    </message>
    <message>
        <source>Reading the kernel</source>
        <translation>正在读取 Kernel</translation>
    </message>
    <message>
        <source>Reading kernels</source>
        <translation>正在读取 Kernel</translation>
    </message>
    <message>
        <source>Channel:</source>
        <translation>通道：</translation>
    </message>
    <message>
        <source>Basis:</source>
        <translation>依据：</translation>
    </message>
    <message>
        <source>Units:</source>
        <translation>单元：</translation>
    </message>
    <message>
        <source>Launch:</source>
        <translation>启动类型：</translation>
    </message>
    <message>
        <source>Evidence:</source>
        <translation>证据：</translation>
    </message>
    <message>
        <source>Instructions:</source>
        <translation>指令：</translation>
    </message>
    <message>
        <source>Includes not found:</source>
        <translation>未找到的头文件：</translation>
    </message>
    <message>
        <source>CHANNEL</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>BASIS</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>LAUNCH</source>
        <translation>启动类型</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>No kernel was found below {}.</source>
        <translation>在 {} 下没有找到 Kernel。</translation>
    </message>
    <message>
        <source>Kernels: {} vec, {} cube, {} mix</source>
        <translation>Kernel：vec {} 个，cube {} 个，mix {} 个</translation>
    </message>
    <message>
        <source>{} must be a whole number within its limit, not &apos;{}&apos;</source>
        <translation>{} 必须是上限以内的整数，不能是“{}”</translation>
    </message>
    <message>
        <source>{} has no __global__ entry function</source>
        <translation>{} 没有 __global__ 入口函数</translation>
    </message>
    <message>
        <source>there is no entry function &apos;{}&apos;; the file has {}</source>
        <translation>没有名为“{}”的入口函数；该文件中有 {}</translation>
    </message>
    <message>
        <source>the file has several entry functions; choose one of {} with --entry</source>
        <translation>该文件有多个入口函数；请用 --entry 从 {} 中选择一个</translation>
    </message>
    <message>
        <source>{} has {} signatures; this is the one of line {} in {}</source>
        <translation>{0} 有 {1} 个签名；这里用的是 {3} 第 {2} 行的那个</translation>
    </message>
    <message>
        <source>The layouts are identical.</source>
        <translation>两个布局完全相同。</translation>
    </message>
    <message>
        <source>The layouts differ.</source>
        <translation>两个布局不同。</translation>
    </message>
    <message>
        <source>--offset takes a number of bytes up to the struct&apos;s size of {}</source>
        <translation>--offset 是字节数，不能超过结构体的大小 {}</translation>
    </message>
    <message>
        <source>choose the form with --form, and say with --offset where the input starts</source>
        <translation>请用 --form 选择形式，并用 --offset 说明输入从哪里开始</translation>
    </message>
    <message>
        <source>only the leading fields of {} are decoded: {}</source>
        <translation>只解码了 {} 开头的字段：{}</translation>
    </message>
    <message>
        <source>{} is the name of a source; write the bytes to another file</source>
        <translation>{} 是源文件的名字；请把字节写入其他文件</translation>
    </message>
    <message>
        <source>give the bytes with either --text or --file</source>
        <translation>请用 --text 或 --file 之一给出字节</translation>
    </message>
    <message>
        <source>give either --expected or --expected-file</source>
        <translation>--expected 和 --expected-file 只能给出一个</translation>
    </message>
    <message>
        <source>The bytes were read as {}.</source>
        <translation>字节已按 {} 读取。</translation>
    </message>
    <message>
        <source>No field differs.</source>
        <translation>所有字段均一致。</translation>
    </message>
    <message>
        <source>No field differs; the padding or the bytes outside the struct do.</source>
        <translation>字段都相同；不同的是填充或结构体之外的字节。</translation>
    </message>
    <message>
        <source>No known field differs; other bytes do.</source>
        <translation>已知字段都相同；不同的是其他字节。</translation>
    </message>
    <message>
        <source>Reading headers</source>
        <translation>正在读取头文件</translation>
    </message>
    <message>
        <source>{} was not written.</source>
        <translation>没有写入 {}。</translation>
    </message>
    <message>
        <source>Wrote {} (headers: {}, structs: {}).</source>
        <translation>已写入 {}（头文件：{}，结构体：{}）。</translation>
    </message>
    <message>
        <source>Headers: {}, structs: {}, incomplete: {}.</source>
        <translation>头文件：{}，结构体：{}，不完整：{}。</translation>
    </message>
    <message>
        <source>-I, -D, -U, --library and ASCEND_HOME_PATH supply what is defined elsewhere.</source>
        <translation>在别处定义的内容可以通过 -I、-D、-U、--library 和 ASCEND_HOME_PATH 提供。</translation>
    </message>
    <message>
        <source>CSV takes one struct, but there are {}; choose one with --struct and a header&apos;s path</source>
        <translation>CSV 只能容纳一个结构体，但现在有 {} 个；请用 --struct 和头文件路径选择一个</translation>
    </message>
    <message>
        <source>not enough memory for this input</source>
        <translation>内存不足，无法处理此输入</translation>
    </message>
    <message>
        <source>cannot write to standard output: {}</source>
        <translation>无法写入标准输出：{}</translation>
    </message>
    <message>
        <source>{} of {} cases changed</source>
        <translation>{1} 个用例中有 {0} 个发生变化</translation>
    </message>
    <message>
        <source>{}; --limit lists more</source>
        <translation>{}；用 --limit 可列出更多</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在对比</translation>
    </message>
    <message>
        <source>Put your computation into Compute, in op_kernel. Then run: opwright probe {}</source>
        <translation>请把你的计算写入 op_kernel 中的 Compute，然后运行：opwright probe {}</translation>
    </message>
    <message>
        <source>-I names {}, which is not a folder</source>
        <translation>-I 指定的 {} 不是文件夹</translation>
    </message>
    <message>
        <source>The cases ran on {}.</source>
        <translation>用例运行于 {}。</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>正在构建</translation>
    </message>
    <message>
        <source>{} does not build</source>
        <translation>{} 无法构建</translation>
    </message>
    <message>
        <source>This is {}; --op-type chooses among {}.</source>
        <translation>这是 {}；可用 --op-type 从 {} 中选择。</translation>
    </message>
    <message>
        <source>1 case</source>
        <translation>1 个用例</translation>
    </message>
    <message>
        <source>{} cases</source>
        <translation>{} 个用例</translation>
    </message>
    <message>
        <source>smallest of {}: {}</source>
        <translation>{}中最小的：{}</translation>
    </message>
    <message>
        <source>{}: {}, {} tiled, {}</source>
        <translation>{}：{}，{} 个完成切分，{}</translation>
    </message>
    <message>
        <source>1 finding</source>
        <translation>1 项检查结果</translation>
    </message>
    <message>
        <source>{} findings</source>
        <translation>{} 项检查结果</translation>
    </message>
    <message>
        <source>{}; {}</source>
        <translation>{}；{}</translation>
    </message>
    <message>
        <source>Probing</source>
        <translation>正在探测</translation>
    </message>
    <message>
        <source>The kernel ran on {}.</source>
        <translation>Kernel 运行了 {}。</translation>
    </message>
    <message>
        <source>on this case</source>
        <translation>在此用例上</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>Tiling</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>显示本帮助</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>{}; see --help</source>
        <translation>{}；请参见 --help</translation>
    </message>
    <message>
        <source>{} cannot be used with --cases</source>
        <translation>{} 不能与 --cases 同时使用</translation>
    </message>
    <message>
        <source>{} is needed, unless --cases is given</source>
        <translation>未给出 --cases 时需要 {}</translation>
    </message>
    <message>
        <source>{} cannot be used with --format csv</source>
        <translation>{} 不能与 --format csv 同时使用</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>正在仿真</translation>
    </message>
    <message>
        <source>the session is about the operator in {}; give that folder to run it</source>
        <translation>该会话针对 {} 中的算子；要运行它，请给出该文件夹</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>正在扫描</translation>
    </message>
    <message>
        <source>--steps takes a number of at least 1, such as 500M</source>
        <translation>--steps 需要不小于 1 的数，例如 500M</translation>
    </message>
    <message>
        <source>Tracing</source>
        <translation>正在跟踪</translation>
    </message>
    <message>
        <source>this operator needs &apos;{}&apos; of the vendor&apos;s atvoss templates, which compute its tiling; name your checkout of opbase with --library</source>
        <translation>此算子需要官方 atvoss 模板中的“{}”来计算 Tiling；请用 --library 指定你的 opbase 本地仓库</translation>
    </message>
    <message>
        <source>this operator needs the vendor&apos;s matmul tiling (&apos;{}&apos;); name your checkout of asc-devkit with --library</source>
        <translation>此算子需要官方的 Matmul Tiling（“{}”）；请用 --library 指定你的 asc-devkit 本地仓库</translation>
    </message>
    <message>
        <source>this operator needs the vendor&apos;s scratch-size query &apos;{}&apos;; name your checkout of asc-devkit with --library, or put your own value in place of the call under #ifdef OPWRIGHT_STANDIN</source>
        <translation>此算子需要官方的临时空间大小查询“{}”；请用 --library 指定你的 asc-devkit 本地仓库，或在 #ifdef OPWRIGHT_STANDIN 下用你自己的值代替该调用</translation>
    </message>
    <message>
        <source>this operator needs &apos;{}&apos; of the vendor&apos;s tiling API; name your checkout of asc-devkit with --library</source>
        <translation>此算子需要官方 Tiling API 中的“{}”；请用 --library 指定你的 asc-devkit 本地仓库</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is a part of the SDK that needs a device, so it has no stand-in; put the include and its uses under #ifndef OPWRIGHT_STANDIN</source>
        <translation>“{}”是 SDK 中需要设备的部分，因此没有替身头文件；请把该 include 及其用法放到 #ifndef OPWRIGHT_STANDIN 下</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is neither in the operator&apos;s tree nor among the stand-in headers; keep the operator inside its tree, or name the header&apos;s folder with -I</source>
        <translation>“{}”既不在算子的仓库中，也不在替身头文件中；请把算子留在它的仓库里，或用 -I 指定该头文件所在的文件夹</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is declared, but no source of the operator or of its tree defines it; put that source into op_host, or name its operator after DEPENDENCIES in CMakeLists.txt</source>
        <translation>“{}”已声明，但算子及其仓库的源文件都没有定义它；请把那个源文件放入 op_host，或在 CMakeLists.txt 的 DEPENDENCIES 后写上它所属的算子</translation>
    </message>
    <message>
        <source>Check the spelling. If your SDK has this name, Opwright&apos;s stand-ins lack it; put its use under #ifndef OPWRIGHT_STANDIN.</source>
        <translation>请检查拼写。如果你的 SDK 中有这个名字，那就是 Opwright 的替身头文件缺少它；请把它的用法放到 #ifndef OPWRIGHT_STANDIN 下。</translation>
    </message>
    <message>
        <source>no source of {} registers a tiling function. Opwright runs one that is registered with IMPL_OP_OPTILING or SetTiling; it cannot run host code that launches its kernel itself</source>
        <translation>{} 的源文件都没有注册 Tiling 函数。Opwright 运行用 IMPL_OP_OPTILING 或 SetTiling 注册的函数，无法运行自行启动 Kernel 的 Host 侧代码</translation>
    </message>
    <message>
        <source>{} is not an operator. Choose one of those that it holds ({}): {}</source>
        <translation>{} 不是算子。请从它包含的算子（{} 个）中选择一个：{}</translation>
    </message>
    <message>
        <source>no source of {} defines an operator or its shape inference</source>
        <translation>{} 的源文件都没有定义算子或其形状推导</translation>
    </message>
    <message>
        <source>built with {} from {}</source>
        <translation>构建时使用了位于 {1} 的 {0}</translation>
    </message>
    <message>
        <source>built with {} from {}, at commit {}</source>
        <translation>构建时使用了位于 {1} 的 {0}，提交为 {2}</translation>
    </message>
    <message>
        <source>built with {} from {}, at commit {}, but this tree asks for commit {}; check that one out, since tiling keys can differ between them</source>
        <translation>构建时使用了位于 {1} 的 {0}，提交为 {2}，但此仓库要求提交 {3}；两者的 Tiling Key 可能不同，请检出后者</translation>
    </message>
    <message>
        <source>the file is not for {}, so other chips&apos; branches are read</source>
        <translation>该文件不适用于 {}，所以读取了其他芯片的分支</translation>
    </message>
    <message>
        <source>{} declares no type</source>
        <translation>{} 没有声明类型</translation>
    </message>
    <message>
        <source>tiling key {} declares no type</source>
        <translation>Tiling Key {} 没有声明类型</translation>
    </message>
    <message>
        <source>tiling key {} has no kernel type, and the kernel declares no default</source>
        <translation>Tiling Key {} 没有 Kernel 类型，Kernel 也没有声明默认类型</translation>
    </message>
    <message>
        <source>Only part of the kernel declares its type, and the rest uses the other unit.</source>
        <translation>Kernel 只有一部分声明了类型，其余部分使用另一种单元。</translation>
    </message>
    <message>
        <source>{} is never followed by SetAtomicNone</source>
        <translation>{} 之后始终没有调用 SetAtomicNone</translation>
    </message>
    <message>
        <source>the mode is still on here</source>
        <translation>到这里该模式仍然开启</translation>
    </message>
    <message>
        <source>attribute {} is read, but {} declares none</source>
        <translation>读取了属性 {}，但 {} 没有声明任何属性</translation>
    </message>
    <message>
        <source>attribute {} is read, but {} declares only {}, counted from 0</source>
        <translation>读取了属性 {}，但 {} 只声明了 {} 个（从 0 开始计数）</translation>
    </message>
    <message>
        <source>the definition</source>
        <translation>算子定义</translation>
    </message>
    <message>
        <source>the last attribute</source>
        <translation>最后一个属性</translation>
    </message>
    <message>
        <source>Read it with {}</source>
        <translation>改用 {} 读取</translation>
    </message>
    <message>
        <source>attribute {} is &apos;{}&apos;, of type {}, but is read with {}</source>
        <translation>属性 {} 是“{}”，类型为 {}，却用 {} 读取</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is declared here</source>
        <translation>“{}”在此声明</translation>
    </message>
    <message>
        <source>{} names no port of {}, so the build does not define it</source>
        <translation>{} 不对应 {} 的任何端口，所以构建时不会定义它</translation>
    </message>
    <message>
        <source>Replace it with {}</source>
        <translation>替换为 {}</translation>
    </message>
    <message>
        <source>{} takes {} arguments, but is called with {}: {} for inputs, {} for outputs, then their shapes, the workspace and the tiling data</source>
        <translation>{} 有 {} 个参数，但调用时会传入 {} 个：输入 {} 个，输出 {} 个，然后是它们的形状、Workspace 和 Tiling 数据</translation>
    </message>
    <message>
        <source>{} takes {} arguments, but is called with {}: {} for inputs, {} for outputs, then the workspace and the tiling data</source>
        <translation>{} 有 {} 个参数，但调用时会传入 {} 个：输入 {} 个，输出 {} 个，然后是 Workspace 和 Tiling 数据</translation>
    </message>
    <message>
        <source>the kernel is named {}, but the build looks for {}</source>
        <translation>Kernel 名为 {}，但构建时查找的是 {}</translation>
    </message>
    <message>
        <source>the name follows from the operator&apos;s type</source>
        <translation>该名称由算子类型决定</translation>
    </message>
    <message>
        <source>Rename it to {}</source>
        <translation>重命名为 {}</translation>
    </message>
    <message>
        <source>argument {} is named &apos;{}&apos;, but it receives &apos;{}&apos;; &apos;{}&apos; comes as argument {}</source>
        <translation>参数 {} 名为“{}”，收到的却是“{}”；“{}”是参数 {}</translation>
    </message>
    <message>
        <source>the definition sets the order</source>
        <translation>顺序由算子定义决定</translation>
    </message>
    <message>
        <source>the kernel divides by &apos;{}&apos;, which the host never sets</source>
        <translation>Kernel 以“{}”为除数，但 Host 侧从未设置它</translation>
    </message>
    <message>
        <source>the kernel reads &apos;{}&apos;, which the host never sets</source>
        <translation>Kernel 读取了“{}”，但 Host 侧从未设置它</translation>
    </message>
    <message>
        <source>a float is stored in &apos;{}&apos;, which is {}, so 0.5 becomes 0</source>
        <translation>浮点数被存入类型为 {1} 的“{0}”，0.5 会变成 0</translation>
    </message>
    <message>
        <source>{} counts only the inputs that are given: without &apos;{}&apos;, index {} may not be &apos;{}&apos;</source>
        <translation>{} 只统计实际给出的输入：没有“{}”时，索引 {} 可能不是“{}”</translation>
    </message>
    <message>
        <source>{} does not tell whether &apos;{}&apos; is given: under generated aclnn code it is never null</source>
        <translation>{} 无法判断“{}”是否给出：在自动生成的 aclnn 代码下它从不为空</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is optional</source>
        <translation>“{}”是可选的</translation>
    </message>
    <message>
        <source>Use {}</source>
        <translation>改用 {}</translation>
    </message>
    <message>
        <source>{} has no field &apos;{}&apos;</source>
        <translation>{} 没有字段“{}”</translation>
    </message>
    <message>
        <source>the struct</source>
        <translation>该结构体</translation>
    </message>
    <message>
        <source>the kernel reads {}, of {} bytes, but the host sends {}, of {} bytes</source>
        <translation>Kernel 读取的是 {}（{} 字节），但 Host 侧发送的是 {}（{} 字节）</translation>
    </message>
    <message>
        <source>the kernel reads &apos;{}&apos; of {} at byte {}, but the host&apos;s {} has it at byte {}</source>
        <translation>Kernel 在第 {2} 字节读取 {1} 的“{0}”，但在 Host 侧的 {3} 中它位于第 {4} 字节</translation>
    </message>
    <message>
        <source>the kernel reads &apos;{}&apos; of {} as {}, but the host&apos;s {} has it as {}</source>
        <translation>Kernel 把 {1} 的“{0}”当作 {2} 读取，但在 Host 侧的 {3} 中它是 {4}</translation>
    </message>
    <message>
        <source>the host&apos;s struct</source>
        <translation>Host 侧的结构体</translation>
    </message>
    <message>
        <source>the kernel reads {}, which nothing defines; the host sends {}</source>
        <translation>Kernel 读取的 {} 没有任何定义；Host 侧发送的是 {}</translation>
    </message>
    <message>
        <source>the host&apos;s struct for key {}</source>
        <translation>Host 侧用于 Key {} 的结构体</translation>
    </message>
    <message>
        <source>the host sets no tiling key, which leaves 0, but the kernel has branches only for {}</source>
        <translation>Host 侧没有设置 Tiling Key，其值为 0，但 Kernel 只有 {} 的分支</translation>
    </message>
    <message>
        <source>the host can choose tiling key {}, but the kernel has branches only for {}</source>
        <translation>Host 侧可能选择 Tiling Key {}，但 Kernel 只有 {} 的分支</translation>
    </message>
    <message>
        <source>the kernel&apos;s branches</source>
        <translation>Kernel 的分支</translation>
    </message>
    <message>
        <source>output {} is used, but {} declares only {}, counted from 0</source>
        <translation>使用了输出 {}，但 {} 只声明了 {} 个（从 0 开始计数）</translation>
    </message>
    <message>
        <source>input {} is read, but {} declares only {}, counted from 0</source>
        <translation>读取了输入 {}，但 {} 只声明了 {} 个（从 0 开始计数）</translation>
    </message>
    <message>
        <source>the definition&apos;s ports end here</source>
        <translation>算子定义的端口到此为止</translation>
    </message>
    <message>
        <source>the kernel waits for all cores, but the host never calls SetScheduleMode(1)</source>
        <translation>Kernel 会等待所有核，但 Host 侧从未调用 SetScheduleMode(1)</translation>
    </message>
    <message>
        <source>the host chooses the cores here</source>
        <translation>Host 侧在此选择核数</translation>
    </message>
    <message>
        <source>{} is filled, but never saved to the context, so the kernel gets no tiling data</source>
        <translation>{} 已填写，但从未保存到 context，所以 Kernel 收不到 Tiling 数据</translation>
    </message>
    <message>
        <source>it is registered here</source>
        <translation>它在此注册</translation>
    </message>
    <message>
        <source>the values of &apos;{}&apos; are read on the host, but it has no ValueDepend</source>
        <translation>Host 侧读取了“{}”的值，但它没有 ValueDepend</translation>
    </message>
    <message>
        <source>combination {} repeats combination {}: {}</source>
        <translation>组合 {} 与组合 {} 重复：{}</translation>
    </message>
    <message>
        <source>combination {} is here</source>
        <translation>组合 {} 在这里</translation>
    </message>
    <message>
        <source>In all, {} combinations repeat an earlier one.</source>
        <translation>共有 {} 个组合与前面的重复。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is declared again, which replaces the first</source>
        <translation>“{}”被再次声明，会取代第一次声明</translation>
    </message>
    <message>
        <source>it is first declared here</source>
        <translation>第一次声明在这里</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a known chip family</source>
        <translation>“{}”不是已知的芯片系列</translation>
    </message>
    <message>
        <source>{}; did you mean {}?</source>
        <translation>{}；是否应为 {}？</translation>
    </message>
    <message>
        <source>{} is not a dtype</source>
        <translation>{} 不是数据类型</translation>
    </message>
    <message>
        <source>{} is not a format</source>
        <translation>{} 不是格式</translation>
    </message>
    <message>
        <source>no OP_ADD registers {}</source>
        <translation>没有 OP_ADD 注册 {}</translation>
    </message>
    <message>
        <source>no definition was found, so nothing is compared with one</source>
        <translation>没有找到算子定义，所以未做任何与它的比对</translation>
    </message>
    <message>
        <source>{} registers no shape inference</source>
        <translation>{} 没有注册形状推导</translation>
    </message>
    <message>
        <source>this registers it for another operator type</source>
        <translation>这里注册的是另一个算子类型</translation>
    </message>
    <message>
        <source>Give the list the length {}</source>
        <translation>把列表长度改为 {}</translation>
    </message>
    <message>
        <source>this list of &apos;{}&apos; has the length {}, but the number of combinations is {}</source>
        <translation>“{}”的这个列表长度为 {}，但组合数是 {}</translation>
    </message>
    <message>
        <source>the list of &apos;{}&apos; has the length {}</source>
        <translation>“{}”的列表长度为 {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has no dtypes</source>
        <translation>“{}”没有数据类型</translation>
    </message>
    <message>
        <source>&apos;{}&apos; refers to &apos;{}&apos;, which is not an input</source>
        <translation>“{}”引用了“{}”，但后者不是输入</translation>
    </message>
    <message>
        <source>this part of {} cannot be read without running it, so anything that depends on it is not checked</source>
        <translation>{} 的这一部分必须运行才能读出，所以依赖它的内容未被检查</translation>
    </message>
    <message>
        <source>the lists of {} cannot be read or differ in length, so they make no combinations yet</source>
        <translation>{} 的列表无法读取或长度不一致，所以还不能构成组合</translation>
    </message>
    <message>
        <source>each item of the DataTypeList or FormatList of &apos;{}&apos; makes several combinations; edit that list</source>
        <translation>“{}”的 DataTypeList 或 FormatList 中每一项都会产生多个组合；请直接编辑该列表</translation>
    </message>
    <message>
        <source>a list of {} is not written out in this file, so it has to be changed by hand</source>
        <translation>{} 的某个列表没有写在此文件中，只能手动修改</translation>
    </message>
    <message>
        <source>&apos;{}&apos; shares its list with another port or has a fixed type, so it would be {} {}</source>
        <translation>“{}”与其他端口共用列表或类型固定，所以它会是 {} {}</translation>
    </message>
    <message>
        <source>{} on {} shares only some of these lists, and they would differ in length there</source>
        <translation>{1} 上的 {0} 只共用其中部分列表，那里的列表长度会不一致</translation>
    </message>
    <message>
        <source>a combination needs {} types, one for each port, and has {}</source>
        <translation>一个组合需要 {} 个类型（每个端口一个），现在有 {} 个</translation>
    </message>
    <message>
        <source>that is combination {} already</source>
        <translation>这已经是组合 {}</translation>
    </message>
    <message>
        <source>there is no combination {}</source>
        <translation>没有组合 {}</translation>
    </message>
    <message>
        <source>the only combination cannot be removed</source>
        <translation>不能删除唯一的组合</translation>
    </message>
    <message>
        <source>Attribute {}, of type {}. It is required.</source>
        <translation>属性 {}，类型为 {}，必选。</translation>
    </message>
    <message>
        <source>Attribute {}, of type {}. Its default is &apos;{}&apos;.</source>
        <translation>属性 {}，类型为 {}，默认值为“{}”。</translation>
    </message>
    <message>
        <source>A family of chips. Its {} has {} cores with {} bytes of UB each.</source>
        <translation>芯片系列。其中的 {} 有 {} 个核，每个核有 {} 字节 UB。</translation>
    </message>
    <message>
        <source>Output {}, {}. Dtypes: {}.</source>
        <translation>输出 {}，{}。数据类型：{}。</translation>
    </message>
    <message>
        <source>Input {}, {}. Dtypes: {}.</source>
        <translation>输入 {}，{}。数据类型：{}。</translation>
    </message>
    <message>
        <source>Combination {} of {}: {}.</source>
        <translation>组合 {}（共 {} 个）：{}。</translation>
    </message>
    <message>
        <source>Declares the next input. The tiling function and the kernel take inputs in this order.</source>
        <translation>声明下一个输入。Tiling 函数和 Kernel 按此顺序接收输入。</translation>
    </message>
    <message>
        <source>Declares the next output. With the name of an input, it is computed in place.</source>
        <translation>声明下一个输出。与某个输入同名时表示原地计算。</translation>
    </message>
    <message>
        <source>Declares the next attribute. The tiling function reads attributes by this order.</source>
        <translation>声明下一个属性。Tiling 函数按此顺序读取属性。</translation>
    </message>
    <message>
        <source>Names the function that computes the shapes of the outputs.</source>
        <translation>指定计算输出形状的函数。</translation>
    </message>
    <message>
        <source>Names the function that computes the dtypes of the outputs.</source>
        <translation>指定计算输出数据类型的函数。</translation>
    </message>
    <message>
        <source>Names the function that bounds the shapes of the outputs.</source>
        <translation>指定计算输出形状范围的函数。</translation>
    </message>
    <message>
        <source>Gives access to the settings for the tiling function and the chips.</source>
        <translation>由此设置 Tiling 函数和芯片。</translation>
    </message>
    <message>
        <source>Says how strictly a tensor&apos;s format must match the declared one.</source>
        <translation>说明张量的格式须在多大程度上与声明一致。</translation>
    </message>
    <message>
        <source>Lets a graph run the operator through its aclnn function.</source>
        <translation>允许在图中通过 aclnn 函数运行该算子。</translation>
    </message>
    <message>
        <source>REQUIRED, OPTIONAL, or DYNAMIC for a list of tensors.</source>
        <translation>REQUIRED、OPTIONAL，或表示张量列表的 DYNAMIC。</translation>
    </message>
    <message>
        <source>The port&apos;s dtype in each combination. Item n of every list belongs to combination n.</source>
        <translation>该端口在各组合中的数据类型。每个列表的第 n 项属于组合 n。</translation>
    </message>
    <message>
        <source>The port&apos;s format in each combination. Without it the port is ND.</source>
        <translation>该端口在各组合中的格式。不写时为 ND。</translation>
    </message>
    <message>
        <source>The port&apos;s format in each combination, for shapes that are known only at run time.</source>
        <translation>形状到运行时才确定时，该端口在各组合中的格式。</translation>
    </message>
    <message>
        <source>Dtypes that each go with every combination of the other lists.</source>
        <translation>这些数据类型会分别与其他列表的每个组合搭配。</translation>
    </message>
    <message>
        <source>Formats that each go with every combination of the other lists.</source>
        <translation>这些格式会分别与其他列表的每个组合搭配。</translation>
    </message>
    <message>
        <source>The dtype under which the binary of each combination is looked up.</source>
        <translation>查找各组合的二进制时所用的数据类型。</translation>
    </message>
    <message>
        <source>The format under which the binary of each combination is looked up.</source>
        <translation>查找各组合的二进制时所用的格式。</translation>
    </message>
    <message>
        <source>Lets the tiling function and shape inference read this input&apos;s values.</source>
        <translation>允许 Tiling 函数和形状推导读取此输入的值。</translation>
    </message>
    <message>
        <source>Takes the dtypes, formats or shape of the named input.</source>
        <translation>沿用指定输入的数据类型、格式或形状。</translation>
    </message>
    <message>
        <source>The aclnn function takes this input as a scalar.</source>
        <translation>aclnn 函数以标量形式接收此输入。</translation>
    </message>
    <message>
        <source>The aclnn function takes this input as a list of scalars.</source>
        <translation>aclnn 函数以标量列表形式接收此输入。</translation>
    </message>
    <message>
        <source>Converts a scalar to this dtype, or to that of the named input.</source>
        <translation>把标量转换为此数据类型，或指定输入的数据类型。</translation>
    </message>
    <message>
        <source>The aclnn function makes the tensor contiguous first.</source>
        <translation>aclnn 函数会先把张量变为连续的。</translation>
    </message>
    <message>
        <source>The kernel takes the tensor even where it is not contiguous.</source>
        <translation>即使张量不连续，Kernel 也直接接收。</translation>
    </message>
    <message>
        <source>Fills the output with this value before the kernel runs.</source>
        <translation>在 Kernel 运行前用此值填充输出。</translation>
    </message>
    <message>
        <source>The kernel computes this output&apos;s shape, and takes one more argument to write it to.</source>
        <translation>此输出的形状由 Kernel 计算，Kernel 会多一个参数用来写入形状。</translation>
    </message>
    <message>
        <source>REQUIRED, which is the default, or OPTIONAL.</source>
        <translation>REQUIRED（默认）或 OPTIONAL。</translation>
    </message>
    <message>
        <source>The attribute is a bool. The argument is its default.</source>
        <translation>属性类型为 bool。参数是默认值。</translation>
    </message>
    <message>
        <source>The attribute is an int64_t. The argument is its default.</source>
        <translation>属性类型为 int64_t。参数是默认值。</translation>
    </message>
    <message>
        <source>The attribute is a float. The argument is its default.</source>
        <translation>属性类型为 float。参数是默认值。</translation>
    </message>
    <message>
        <source>The attribute is a string. The argument is its default.</source>
        <translation>属性类型为字符串。参数是默认值。</translation>
    </message>
    <message>
        <source>The attribute is a list of bool. The argument is its default.</source>
        <translation>属性类型为 bool 列表。参数是默认值。</translation>
    </message>
    <message>
        <source>The attribute is a list of int64_t. The argument is its default.</source>
        <translation>属性类型为 int64_t 列表。参数是默认值。</translation>
    </message>
    <message>
        <source>The attribute is a list of float. The argument is its default.</source>
        <translation>属性类型为 float 列表。参数是默认值。</translation>
    </message>
    <message>
        <source>The attribute is a list of lists of int64_t. The argument is its default.</source>
        <translation>属性类型为 int64_t 列表的列表。参数是默认值。</translation>
    </message>
    <message>
        <source>Names the tiling function.</source>
        <translation>指定 Tiling 函数。</translation>
    </message>
    <message>
        <source>Adds a family of chips. The ports of its config are merged over the operator&apos;s.</source>
        <translation>添加一个芯片系列。其配置中的端口会合并覆盖算子的端口。</translation>
    </message>
    <message>
        <source>Names the function that says whether a node is supported.</source>
        <translation>指定判断节点是否受支持的函数。</translation>
    </message>
    <message>
        <source>Names the function that chooses dtypes and formats.</source>
        <translation>指定选择数据类型和格式的函数。</translation>
    </message>
    <message>
        <source>Whether fixed shapes are compiled from the code for dynamic ones.</source>
        <translation>固定形状是否用动态形状的代码编译。</translation>
    </message>
    <message>
        <source>Whether a function chooses the dtypes and formats.</source>
        <translation>是否由函数选择数据类型和格式。</translation>
    </message>
    <message>
        <source>Whether the number of axes may be unknown when the graph is compiled.</source>
        <translation>编译图时轴数是否可以未知。</translation>
    </message>
    <message>
        <source>Whether shapes may be unknown when the graph is compiled.</source>
        <translation>编译图时形状是否可以未知。</translation>
    </message>
    <message>
        <source>Whether a function is asked if a node is supported.</source>
        <translation>是否调用函数来判断节点是否受支持。</translation>
    </message>
    <message>
        <source>Whether mixed precision may run the operator in a smaller dtype.</source>
        <translation>混合精度是否可以用更小的数据类型运行该算子。</translation>
    </message>
    <message>
        <source>Sets any key of the op-info ini, such as opFile.value for the kernel&apos;s file.</source>
        <translation>设置算子信息 ini 的任意键，例如表示 Kernel 文件的 opFile.value。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is missing here</source>
        <translation>这里缺少“{}”</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a list</source>
        <translation>“{}”必须是列表</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a string</source>
        <translation>“{}”必须是字符串</translation>
    </message>
    <message>
        <source>the attribute &apos;{}&apos; is missing here</source>
        <translation>这里缺少属性“{}”</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is {} here, but {} in the definition</source>
        <translation>“{}”在这里是 {}，在算子定义中是 {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is optional here, but required in the definition</source>
        <translation>“{}”在这里是可选的，在算子定义中是必选的</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is required here, but optional in the definition</source>
        <translation>“{}”在这里是必选的，在算子定义中是可选的</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has the position {} here, but {} in the definition</source>
        <translation>“{}”在这里的位置是 {}，在算子定义中是 {}</translation>
    </message>
    <message>
        <source>the definition has no attribute &apos;{}&apos;</source>
        <translation>算子定义中没有属性“{}”</translation>
    </message>
    <message>
        <source>{} is defined here</source>
        <translation>{} 在此定义</translation>
    </message>
    <message>
        <source>this attribute is named &apos;{}&apos;, but &apos;{}&apos; in the definition</source>
        <translation>此属性名为“{}”，但在算子定义中是“{}”</translation>
    </message>
    <message>
        <source>these binaries are for {}, which the definition does not add</source>
        <translation>这些二进制用于 {}，但算子定义没有添加该芯片</translation>
    </message>
    <message>
        <source>its chips are added here</source>
        <translation>它的芯片在此添加</translation>
    </message>
    <message>
        <source>an earlier entry is named &apos;{}&apos; too</source>
        <translation>前面已有条目名为“{}”</translation>
    </message>
    <message>
        <source>that entry is here</source>
        <translation>那个条目在这里</translation>
    </message>
    <message>
        <source>no port has a format_match_mode, so a tensor that is labelled NCHW finds no binary</source>
        <translation>没有端口设置 format_match_mode，所以标记为 NCHW 的张量找不到二进制</translation>
    </message>
    <message>
        <source>the operator works element by element</source>
        <translation>该算子是逐元素计算的</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has a different match mode than in an earlier entry</source>
        <translation>“{}”的匹配方式与前面的条目不同</translation>
    </message>
    <message>
        <source>{} has no entry for combination {}: {}</source>
        <translation>{} 没有组合 {} 的条目：{}</translation>
    </message>
    <message>
        <source>its entries are here</source>
        <translation>它的条目在这里</translation>
    </message>
    <message>
        <source>In all, {} of the {} combinations have none.</source>
        <translation>{1} 个组合中共有 {0} 个没有条目。</translation>
    </message>
    <message>
        <source>this names the operator &apos;{}&apos;, but the definition is of &apos;{}&apos;</source>
        <translation>这里写的算子是“{}”，但算子定义是“{}”</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has the index {} here, but {} in the definition</source>
        <translation>“{}”在这里的索引是 {}，在算子定义中是 {}</translation>
    </message>
    <message>
        <source>the number of outputs is {} here, but {} in the definition</source>
        <translation>输出个数在这里是 {}，在算子定义中是 {}</translation>
    </message>
    <message>
        <source>the number of inputs is {} here, but {} in the definition</source>
        <translation>输入个数在这里是 {}，在算子定义中是 {}</translation>
    </message>
    <message>
        <source>this binary leaves out &apos;{}&apos;, which is required</source>
        <translation>此二进制缺少必选的“{}”</translation>
    </message>
    <message>
        <source>this port is named &apos;{}&apos;, but &apos;{}&apos; in the definition</source>
        <translation>此端口名为“{}”，但在算子定义中是“{}”</translation>
    </message>
    <message>
        <source>the definition does not allow {} for &apos;{}&apos;</source>
        <translation>算子定义不允许“{1}”使用 {0}</translation>
    </message>
    <message>
        <source>it allows {}</source>
        <translation>它允许 {}</translation>
    </message>
    <message>
        <source>the definition allows {} for &apos;{}&apos; only with other types on the other ports</source>
        <translation>算子定义只在其他端口取别的类型时才允许“{1}”使用 {0}</translation>
    </message>
    <message>
        <source>the nearest combination is {}</source>
        <translation>最接近的组合是 {}</translation>
    </message>
    <message>
        <source>Severity: {}.</source>
        <translation>级别：{}。</translation>
    </message>
    <message>
        <source>Dialects: {}.</source>
        <translation>方言：{}。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is a rule of other commands; see &apos;opwright rules {}&apos;</source>
        <translation>“{}”是其他命令的规则；请参见“opwright rules {}”</translation>
    </message>
    <message>
        <source>{} is neither a file nor a folder</source>
        <translation>{} 既不是文件也不是文件夹</translation>
    </message>
    <message>
        <source>the comment names &apos;{}&apos;, which is not a rule; did you mean &apos;{}&apos;?</source>
        <translation>注释中的“{}”不是规则；是否应为“{}”？</translation>
    </message>
    <message>
        <source>cannot write {}: {}; its new content is kept in {}</source>
        <translation>无法写入 {}：{}；新内容保存在 {}</translation>
    </message>
    <message>
        <source>advice: {}</source>
        <translation>建议：{}</translation>
    </message>
    <message>
        <source>unknown member; did you mean &apos;{}&apos;?</source>
        <translation>未知成员；是否应为“{}”？</translation>
    </message>
    <message>
        <source>unknown member; expected one of: {}</source>
        <translation>未知成员；应为以下之一：{}</translation>
    </message>
    <message>
        <source>no rule is named &apos;{}&apos;; see &apos;opwright rules&apos;</source>
        <translation>没有名为“{}”的规则；请参见“opwright rules”</translation>
    </message>
    <message>
        <source>the cores and memory sizes of {} are not known; load the chip&apos;s platform file from a CANN install</source>
        <translation>{} 的核数和内存大小未知；请从 CANN 安装目录加载该芯片的平台文件</translation>
    </message>
    <message>
        <source>&apos;{}&apos; depends on the host&apos;s processor or compiler</source>
        <translation>“{}”取决于 Host 的处理器或编译器</translation>
    </message>
    <message>
        <source>a condition cannot be evaluated</source>
        <translation>有一个条件无法求值</translation>
    </message>
    <message>
        <source>a condition tests &apos;{}&apos;, which a compiler may define</source>
        <translation>某个条件用到“{}”，编译器可能会定义它</translation>
    </message>
    <message>
        <source>a condition tests &apos;{}&apos;, which a standard header may define</source>
        <translation>某个条件用到“{}”，标准头文件可能会定义它</translation>
    </message>
    <message>
        <source>a condition tests &apos;{}&apos;, and {}, which may define it, was not found</source>
        <translation>某个条件用到“{}”，而可能定义它的 {} 没有找到</translation>
    </message>
    <message>
        <source>a condition tests &apos;{}&apos;, whose value is not known</source>
        <translation>某个条件用到“{}”，它的值未知</translation>
    </message>
    <message>
        <source>no file in {} is named {}</source>
        <translation>{} 中没有名为 {} 的文件</translation>
    </message>
    <message>
        <source>use --pattern to read files with other names</source>
        <translation>可用 --pattern 指定其他文件名</translation>
    </message>
    <message>
        <source>no tiling struct was found, so {} is kept; delete it if you want it to be empty</source>
        <translation>没有找到 Tiling 结构体，所以保留了 {}；如果它本应为空，请删除它</translation>
    </message>
    <message>
        <source>this rule has more than {} findings here; the rest are not shown</source>
        <translation>此规则在这里的检查结果超过 {} 项；其余不再显示</translation>
    </message>
    <message>
        <source>nothing was written; errors to fix first: {}</source>
        <translation>没有写入任何内容；需要先修复的错误：{} 个</translation>
    </message>
    <message>
        <source>The kernel&apos;s source file, without its suffix.</source>
        <translation>Kernel 的源文件名，不含后缀。</translation>
    </message>
    <message>
        <source>the invisible character {} is read as part of this line</source>
        <translation>不可见字符 {} 会被当作此行的一部分</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>删除它</translation>
    </message>
    <message>
        <source>&apos;kernelSrc&apos; keys are left out of the JSON, as in ops-math and ops-nn; CANN&apos;s own script keeps them, as does &apos;ini json --keep-kernel-src&apos;</source>
        <translation>与 ops-math 和 ops-nn 一样，“kernelSrc”键不会写入 JSON；CANN 自带的脚本会保留它们，“ini json --keep-kernel-src”也会</translation>
    </message>
    <message>
        <source>the lists of &apos;{}&apos; differ in length: {} has {}, {} has {}</source>
        <translation>“{}”的列表长度不一致：{} 有 {} 项，{} 有 {} 项</translation>
    </message>
    <message>
        <source>&apos;;&apos; does not separate the items of a list; did you mean &apos;,&apos;?</source>
        <translation>“;”不能分隔列表项；是否应为“,”？</translation>
    </message>
    <message>
        <source>the bytes depend on an #if; give those of one branch</source>
        <translation>这些字节取决于 #if；请只给出一个分支的字节</translation>
    </message>
    <message>
        <source>there are {} strings of numbers, such as &quot;{}&quot; and &quot;{}&quot;; give one</source>
        <translation>这里有 {} 个数字串，例如“{}”和“{}”；请只给出一个</translation>
    </message>
    <message>
        <source>the host&apos;s field</source>
        <translation>Host 侧的字段</translation>
    </message>
    <message>
        <source>the other definition</source>
        <translation>另一处定义</translation>
    </message>
    <message>
        <source>the bit-field &apos;{}&apos; is not of an integer type</source>
        <translation>位域“{}”不是整数类型</translation>
    </message>
    <message>
        <source>the bit-field &apos;{}&apos; has no bits</source>
        <translation>位域“{}”的位数为 0</translation>
    </message>
    <message>
        <source>the bit-field &apos;{}&apos; is aligned, or wider than its type, which is not supported</source>
        <translation>位域“{}”指定了对齐或比其类型更宽，暂不支持</translation>
    </message>
    <message>
        <source>&apos;{}&apos; would send the C++ object of {} and not its fields; only {} can nest a macro struct</source>
        <translation>“{}”发送的会是 {} 的 C++ 对象而不是其字段；只有 {} 能嵌套宏结构体</translation>
    </message>
    <message>
        <source>&apos;{}&apos; may be an attribute from {}, which was not found</source>
        <translation>“{}”可能是来自 {} 的属性，但该文件没有找到</translation>
    </message>
    <message>
        <source>{} ({}, line {})</source>
        <translation>{}（{}，第 {} 行）</translation>
    </message>
    <message>
        <source>the kernel did not run: {}</source>
        <translation>Kernel 没有运行：{}</translation>
    </message>
    <message>
        <source>{} does not hold &apos;{}&apos;</source>
        <translation>{} 中没有“{}”</translation>
    </message>
    <message>
        <source>With a length of {}: {}.</source>
        <translation>长度为 {} 时：{}。</translation>
    </message>
    <message>
        <source>The result is right for all {} lengths that were tried. {}</source>
        <translation>在尝试的全部 {} 种长度上结果都正确。{}</translation>
    </message>
    <message>
        <source>the result is right, but one core does {} elements. An even share of {} cores is {}</source>
        <translation>结果正确，但有一个核处理了 {} 个元素。{} 个核平均分担时每核是 {} 个</translation>
    </message>
    <message>
        <source>the result is right, but the buffers take only {} of the UB. Use at least {}</source>
        <translation>结果正确，但缓冲区只用了 UB 的 {}。请至少用到 {}</translation>
    </message>
    <message>
        <source>the result is right, but the input queue has only one buffer</source>
        <translation>结果正确，但输入队列只有一个缓冲区</translation>
    </message>
    <message>
        <source>the result is right, but the output queue has only one buffer</source>
        <translation>结果正确，但输出队列只有一个缓冲区</translation>
    </message>
    <message>
        <source>Write it: split the work</source>
        <translation>动手写：多核分工</translation>
    </message>
    <message>
        <source>From here on you edit a real operator. **Twice** computes y = x + x. Each time you save, it is built again and tried on lengths that you did not choose.</source>
        <translation>从这里开始，你要编辑一个真正的算子。**Twice** 计算 y = x + x。每次保存后，它都会重新构建，并在你没有选过的长度上试运行。</translation>
    </message>
    <message>
        <source>Its result is right, but one core does all the work. The host decides each core&apos;s **share**, and launches as many cores as there are shares.</source>
        <translation>它的结果是对的，但所有工作都由一个核完成。Host 侧决定每个核**分担**多少，分成几份就启动几个核。</translation>
    </message>
    <message>
        <source>Every core runs the same kernel. Only `GetBlockIdx()` tells them apart: it is 0 on the first core, 1 on the second, and so on.</source>
        <translation>每个核运行同一个 Kernel，只能靠 `GetBlockIdx()` 区分：第一个核得到 0，第二个得到 1，依此类推。</translation>
    </message>
    <message>
        <source>Give every core an even share. Change one line of twice_tiling.cpp and one of twice.cpp, and save both.</source>
        <translation>让每个核平均分担。请在 twice_tiling.cpp 和 twice.cpp 中各改一行，并保存两个文件。</translation>
    </message>
    <message>
        <source>The host must make `share` smaller. The kernel must then let each core begin at another element.</source>
        <translation>Host 侧要把 `share` 变小，然后 Kernel 要让每个核从不同的元素开始。</translation>
    </message>
    <message>
        <source>Divide by the cores, and round up to a whole block.</source>
        <translation>除以核数，再向上取整到完整的块。</translation>
    </message>
    <message>
        <source>A core begins after the shares of the cores before it.</source>
        <translation>每个核从前面各核分担的部分之后开始。</translation>
    </message>
    <message>
        <source>Each core now writes its own part of y.</source>
        <translation>现在每个核各写 y 中属于自己的部分。</translation>
    </message>
    <message>
        <source>Write it: the tail</source>
        <translation>动手写：尾块</translation>
    </message>
    <message>
        <source>A core goes through its share one tile at a time. This kernel was tested only on shares that are whole tiles.</source>
        <translation>每个核一次一个 Tile 地处理自己的部分。这个 Kernel 只在刚好是整数个 Tile 的情况下测试过。</translation>
    </message>
    <message>
        <source>Most shares end in a **tail**, which is shorter than a tile. If the loop leaves it out, part of y is never written. If it copies a whole tile there, it writes over the next core&apos;s part, or past the end of y.</source>
        <translation>多数情况下，最后会剩下一个比 Tile 短的**尾块**。如果循环漏掉它，y 的一部分就不会被写入。如果在那里搬运整个 Tile，就会覆盖下一个核的部分，或写到 y 的末尾之外。</translation>
    </message>
    <message>
        <source>Make the kernel compute the tail too, and nothing beyond it.</source>
        <translation>让 Kernel 也计算尾块，并且不要超出它。</translation>
    </message>
    <message>
        <source>Two lines assume whole tiles: the loop&apos;s condition, and `n`.</source>
        <translation>有两行假定了 Tile 是完整的：循环条件和 `n`。</translation>
    </message>
    <message>
        <source>Go on while any element is left.</source>
        <translation>只要还有元素就继续。</translation>
    </message>
    <message>
        <source>Process only the elements that are left.</source>
        <translation>取的元素不要多于剩下的。</translation>
    </message>
    <message>
        <source>Tails are where kernels most often go wrong, so always try a length that is one more than a whole tile.</source>
        <translation>尾块是 Kernel 最常出错的地方，所以总要试一试比完整 Tile 多一个元素的长度。</translation>
    </message>
    <message>
        <source>Write it: 32-byte blocks</source>
        <translation>动手写：32 字节块</translation>
    </message>
    <message>
        <source>`DataCopy` moves whole **blocks** of 32 bytes, which are 8 floats. It rounds any other length **down**, with no warning. Of 11 floats it moves 8.</source>
        <translation>`DataCopy` 按完整的 32 字节**块**搬运，一块是 8 个 float。其他长度都会被**向下**取整，而且没有任何提示。11 个 float 只会搬 8 个。</translation>
    </message>
    <message>
        <source>`DataCopyPad` takes its length in bytes, and moves exactly those in global memory. In the UB it still begins on a block.</source>
        <translation>`DataCopyPad` 的长度以字节为单位，在全局内存中正好搬运这么多字节。在 UB 中它仍须从块的边界开始。</translation>
    </message>
    <message>
        <source>Make the result right for lengths that are not a multiple of 8.</source>
        <translation>让长度不是 8 的倍数时结果也正确。</translation>
    </message>
    <message>
        <source>Both copies drop the end. `bytes` already holds the exact length.</source>
        <translation>两次搬运都丢掉了末尾。`bytes` 中已经是准确的长度。</translation>
    </message>
    <message>
        <source>Copy in the exact bytes. The last argument asks for no padding.</source>
        <translation>搬入准确的字节数。最后一个参数表示不填充。</translation>
    </message>
    <message>
        <source>Copy out the exact bytes.</source>
        <translation>搬出准确的字节数。</translation>
    </message>
    <message>
        <source>Shares and tiles are whole blocks, so only the very last copy is not.</source>
        <translation>每核的部分和 Tile 都是完整的块，所以只有最后一次搬运不是。</translation>
    </message>
    <message>
        <source>Write it: budget the UB</source>
        <translation>动手写：分配 UB</translation>
    </message>
    <message>
        <source>Longer tiles need fewer copies, so this host makes a tile as long as the whole UB.</source>
        <translation>Tile 越长，搬运次数越少，所以这里的 Host 侧让一个 Tile 占满整个 UB。</translation>
    </message>
    <message>
        <source>But the kernel allocates a buffer of that length with each `InitBuffer`. Nothing on the device checks the sum: the host must count the kernel&apos;s buffers itself.</source>
        <translation>但 Kernel 每调用一次 `InitBuffer` 就会取走这么长的一个缓冲区。设备不会检查总和：Host 侧必须自己数清 Kernel 的缓冲区。</translation>
    </message>
    <message>
        <source>Each buffer is rounded up to 32 bytes, so round the tile **down** to whole blocks.</source>
        <translation>每个缓冲区都会向上取整到 32 字节，所以要把 Tile **向下**取整到完整的块。</translation>
    </message>
    <message>
        <source>Choose a tile length with which the buffers fit the UB and fill at least 80% of it.</source>
        <translation>选择一个 Tile 长度，使缓冲区放得进 UB，并至少用到它的 80%。</translation>
    </message>
    <message>
        <source>Count the bars under Buffer. Each may have only its part of `ubBytes`.</source>
        <translation>数一数“缓冲区”视图中的条块。每一个只能占 `ubBytes` 的一份。</translation>
    </message>
    <message>
        <source>Take half of the UB, in whole blocks of 8 floats.</source>
        <translation>取 UB 的一半，并取整到 8 个 float 的块。</translation>
    </message>
    <message>
        <source>When you add a buffer to a kernel, change the host&apos;s count too.</source>
        <translation>给 Kernel 增加缓冲区时，也要修改 Host 侧的计数。</translation>
    </message>
    <message>
        <source>Write it: double buffering</source>
        <translation>动手写：双缓冲</translation>
    </message>
    <message>
        <source>Copying in, computing and copying out are done by three **pipes**, which can all work at the same time.</source>
        <translation>搬入、计算和搬出由三条**流水**完成，它们可以同时工作。</translation>
    </message>
    <message>
        <source>With one buffer in a queue they cannot: the next copy must wait until that buffer is free. With two, it goes into the other one. The second argument of `InitBuffer` is the number of buffers.</source>
        <translation>队列里只有一个缓冲区时就做不到：下一次搬运必须等这个缓冲区空出来。有两个时，它会搬到另一个里。`InitBuffer` 的第二个参数就是缓冲区的个数。</translation>
    </message>
    <message>
        <source>Give both queues two buffers. They must still fit the UB and fill at least 80% of it.</source>
        <translation>给两个队列各两个缓冲区。它们仍须放得进 UB，并至少用到它的 80%。</translation>
    </message>
    <message>
        <source>With twice as many buffers, each buffer has half as much room, so the host must change too.</source>
        <translation>缓冲区个数加倍，每个的空间就减半，所以 Host 侧也要修改。</translation>
    </message>
    <message>
        <source>Double the input queue.</source>
        <translation>把输入队列改为双缓冲。</translation>
    </message>
    <message>
        <source>Double the output queue.</source>
        <translation>把输出队列改为双缓冲。</translation>
    </message>
    <message>
        <source>Four buffers now share the UB.</source>
        <translation>现在有四个缓冲区分享 UB。</translation>
    </message>
    <message>
        <source>The tiles are half as long, but one is copied while another is computed.</source>
        <translation>Tile 短了一半，但搬运一个的同时可以计算另一个。</translation>
    </message>
    <message>
        <source>Write it: synchronise</source>
        <translation>动手写：同步</translation>
    </message>
    <message>
        <source>A core only passes each call to a pipe: **MTE2** copies in, **V** computes, and **MTE3** copies out. One pipe does not wait for another unless it is told to.</source>
        <translation>核只是把每个调用交给一条流水：**MTE2** 搬入，**V** 计算，**MTE3** 搬出。除非明确要求，一条流水不会等待另一条。</translation>
    </message>
    <message>
        <source>Queues add these waits for you. This kernel has a plain buffer instead, so it must use flags. It already makes V wait for MTE2.</source>
        <translation>队列会替你安排等待。这个 Kernel 用的是普通缓冲区，所以必须使用同步标志。它已经让 V 等待 MTE2 了。</translation>
    </message>
    <message>
        <source>Add the two waits that are missing.</source>
        <translation>补上缺少的两处等待。</translation>
    </message>
    <message>
        <source>For each call, ask which pipe used the buffer last. For the first call of the loop, that use was in the previous iteration.</source>
        <translation>对每个调用都问一问：上一次使用这个缓冲区的是哪条流水？对循环中的第一个调用来说，那发生在上一轮。</translation>
    </message>
    <message>
        <source>The copy out must wait for the sum.</source>
        <translation>搬出必须等待求和完成。</translation>
    </message>
    <message>
        <source>The next copy in must wait until the buffer has been copied out.</source>
        <translation>下一次搬入必须等到缓冲区搬出完毕。</translation>
    </message>
    <message>
        <source>EnQue, DeQue, FreeTensor and AllocTensor set and wait for such flags.</source>
        <translation>EnQue、DeQue、FreeTensor 和 AllocTensor 就是在设置和等待这样的标志。</translation>
    </message>
    <message>
        <source>RowSum refuses this case, and that is not a mistake. Change only the last axis.</source>
        <translation>RowSum 拒绝了这个用例，这不算错误。请只修改最后一个轴。</translation>
    </message>
    <message>
        <source>A buffer holds {} elements. With one more, no whole row fits, rowsPerTile is 0, and the next line divides by it. Fix it in the source: refuse such rows, save, and probe again.</source>
        <translation>一个缓冲区能容纳 {} 个元素。再多一个，就连一整行也放不下，rowsPerTile 为 0，而下一行代码以它为除数。请在源码中修复：拒绝这样的行，保存，然后重新探测。</translation>
    </message>
    <message>
        <source>A crash in real code</source>
        <translation>真实代码中的崩溃</translation>
    </message>
    <message>
        <source>a message has no Content-Length of at most {} bytes</source>
        <translation>某条消息缺少 Content-Length，或其值超过 {} 字节</translation>
    </message>
    <message>
        <source>Apply all safe fixes in this file</source>
        <translation>应用此文件中所有安全的修复</translation>
    </message>
    <message>
        <source>an output has no shape, and {} has no shape inference to give it one</source>
        <translation>某个输出没有形状，而 {} 也没有可以给出形状的形状推导</translation>
    </message>
    <message>
        <source>output {} has no dtype, and it cannot be inferred from the dtypes of the inputs; give it one</source>
        <translation>输出 {} 没有数据类型，也无法从输入的数据类型得出；请为它指定一个</translation>
    </message>
    <message>
        <source>compileInfoHex can have at most {} bytes</source>
        <translation>compileInfoHex 最多 {} 字节</translation>
    </message>
    <message>
        <source>{} was left out, since its cores and buffers are not known; give its platform file with --platform</source>
        <translation>已略过 {}，因为它的核数和缓冲区大小未知；请用 --platform 给出它的平台文件</translation>
    </message>
    <message>
        <source>the operator was built, but registers no shape inference with IMPL_OP_INFERSHAPE or SetInferShape</source>
        <translation>算子已构建，但没有用 IMPL_OP_INFERSHAPE 或 SetInferShape 注册形状推导</translation>
    </message>
    <message>
        <source>shape inference</source>
        <translation>形状推导</translation>
    </message>
    <message>
        <source>the tiling function</source>
        <translation>Tiling 函数</translation>
    </message>
    <message>
        <source>{} exits with status {}</source>
        <translation>{}以状态 {} 退出</translation>
    </message>
    <message>
        <source>{} asks for more than {} bytes of memory</source>
        <translation>{}申请了超过 {} 字节的内存</translation>
    </message>
    <message>
        <source>{} throws an exception: {}</source>
        <translation>{}抛出异常：{}</translation>
    </message>
    <message>
        <source>{} crashes with SIGFPE, an integer division by zero</source>
        <translation>{}因 SIGFPE 崩溃，即整数除以零</translation>
    </message>
    <message>
        <source>{} crashes with {}</source>
        <translation>{}因 {} 崩溃</translation>
    </message>
    <message>
        <source>{} hangs</source>
        <translation>{}卡死</translation>
    </message>
    <message>
        <source>the block dim is {}, but the runtime launches at most {} blocks</source>
        <translation>Block Dim 为 {}，但运行时最多启动 {} 个 Block</translation>
    </message>
    <message>
        <source>Limit it to the core count that the platform reports, and let each block loop over its share.</source>
        <translation>请把它限制在平台报告的核数以内，并让每个 Block 循环处理自己的部分。</translation>
    </message>
    <message>
        <source>The blocks take turns on the cores. To start them all at once, limit the block dim to the core count that the platform reports.</source>
        <translation>各个 Block 会轮流使用核。要让它们同时启动，请把 Block Dim 限制在平台报告的核数以内。</translation>
    </message>
    <message>
        <source>the definition does not list {}, only {}, so this is the result of code for another chip</source>
        <translation>算子定义没有列出 {}，只有 {}，所以这是为其他芯片编写的代码给出的结果</translation>
    </message>
    <message>
        <source>Choose a listed chip, or add this one with AddConfig.</source>
        <translation>请选择已列出的芯片，或用 AddConfig 添加此芯片。</translation>
    </message>
    <message>
        <source>Pass GET_TPL_TILING_KEY only values that ASCENDC_TPL_ARGS_DECL declares, in a combination that an ASCENDC_TPL_ARGS_SEL selects.</source>
        <translation>传给 GET_TPL_TILING_KEY 的值必须由 ASCENDC_TPL_ARGS_DECL 声明，其组合必须被某个 ASCENDC_TPL_ARGS_SEL 选中。</translation>
    </message>
    <message>
        <source>{}; but every output is empty, and generated aclnn code does not call the tiling function then</source>
        <translation>{}；不过所有输出都为空，此时自动生成的 aclnn 代码不会调用 Tiling 函数</translation>
    </message>
    <message>
        <source>an output has no shape, and shape inference does not build: {} ({})</source>
        <translation>某个输出没有形状，而形状推导无法构建：{}（{}）</translation>
    </message>
    <message>
        <source>there is no shape inference for &apos;{}&apos;, only for {}</source>
        <translation>“{}”没有形状推导，只有 {} 有</translation>
    </message>
    <message>
        <source>neither version lists {}, so these are results of code for another chip</source>
        <translation>两个版本都没有列出 {}，所以这些是为其他芯片编写的代码给出的结果</translation>
    </message>
    <message>
        <source>{} was not compared: {}</source>
        <translation>没有对比 {}：{}</translation>
    </message>
    <message>
        <source>neither version tiled any of these cases on {}, so the comparison shows little</source>
        <translation>两个版本在 {} 上都没有切分其中任何用例，所以结果说明不了什么</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a 64-bit integer</source>
        <translation>“{}”不是 64 位整数</translation>
    </message>
    <message>
        <source>expect has no member &apos;{}&apos;, so it is not checked; the valid members are: {}</source>
        <translation>expect 没有成员“{}”，所以不会检查它；可用的成员有：{}</translation>
    </message>
    <message>
        <source>{} is {}, not {}</source>
        <translation>{} 是 {}，而不是 {}</translation>
    </message>
    <message>
        <source>{}; and {} more</source>
        <translation>{}；另有 {} 处</translation>
    </message>
    <message>
        <source>scalar access</source>
        <translation>标量访问</translation>
    </message>
    <message>
        <source>copy in</source>
        <translation>搬入</translation>
    </message>
    <message>
        <source>vector instruction</source>
        <translation>矢量指令</translation>
    </message>
    <message>
        <source>copy out</source>
        <translation>搬出</translation>
    </message>
    <message>
        <source>called from here</source>
        <translation>从这里调用</translation>
    </message>
    <message>
        <source>{} is set up here</source>
        <translation>{} 在此初始化</translation>
    </message>
    <message>
        <source>core {} writes bytes {} to {} of {}, which has {} bytes</source>
        <translation>核 {0} 写入了 {3} 的第 {1} 到 {2} 字节，但它只有 {4} 字节</translation>
    </message>
    <message>
        <source>core {} reads bytes {} to {} of {}, which has {} bytes</source>
        <translation>核 {0} 读取了 {3} 的第 {1} 到 {2} 字节，但它只有 {4} 字节</translation>
    </message>
    <message>
        <source>Ask for GetLibApiWorkSpaceSize() plus all that the kernel uses: its own part begins after the first {} bytes.</source>
        <translation>请申请 GetLibApiWorkSpaceSize() 加上 Kernel 使用的全部空间：Kernel 自己的部分从前 {} 字节之后开始。</translation>
    </message>
    <message>
        <source>The length is rounded up to {} bytes, which is more than the allocator adds. Copy the last tile with DataCopyPad and its real length.</source>
        <translation>长度被向上取整到 {} 字节，超过了分配器多给的部分。请用 DataCopyPad 按实际长度搬运最后一个 Tile。</translation>
    </message>
    <message>
        <source>Check the offset and length of the last tile and of the last core&apos;s share.</source>
        <translation>请检查最后一个 Tile 以及最后一个核所分担部分的偏移和长度。</translation>
    </message>
    <message>
        <source>{} of the {} bytes of {} are never written, first bytes {} to {}</source>
        <translation>{2} 的 {1} 字节中有 {0} 字节从未被写入，最前面的是第 {3} 到 {4} 字节</translation>
    </message>
    <message>
        <source>DataCopy rounds its length down to 32 bytes, and drops {} here. Use DataCopyPad for a length that fills no whole block.</source>
        <translation>DataCopy 会把长度向下取整到 32 字节，这里丢掉了 {} 字节。长度不是整块时请使用 DataCopyPad。</translation>
    </message>
    <message>
        <source>Check that the cores&apos; shares and their last tiles add up to the whole output.</source>
        <translation>请检查各核分担的部分及其最后一个 Tile 加起来是否正好是整个输出。</translation>
    </message>
    <message>
        <source>the buffers of core {} take {} bytes, but SIMT threads leave only {} of the UB; {} is the first that does not fit</source>
        <translation>核 {} 的缓冲区共占 {} 字节，但 SIMT 线程只给 UB 留下 {} 字节；第一个放不下的是 {}</translation>
    </message>
    <message>
        <source>The threads take at least {} bytes of the UB as their cache. Let the tiling function subtract them from the UB&apos;s size.</source>
        <translation>线程至少要占用 {} 字节 UB 作为缓存。请让 Tiling 函数从 UB 大小中减去这部分。</translation>
    </message>
    <message>
        <source>the threads start here</source>
        <translation>线程在此启动</translation>
    </message>
    <message>
        <source>the buffers of core {} take {} bytes, but the UB has {}; {} is the first that does not fit</source>
        <translation>核 {} 的缓冲区共占 {} 字节，但 UB 只有 {} 字节；第一个放不下的是 {}</translation>
    </message>
    <message>
        <source>Make the tile smaller: the tiling function must count every buffer, so that they take {} bytes less.</source>
        <translation>请减小 Tile：Tiling 函数必须把每个缓冲区都算进去，使它们少占 {} 字节。</translation>
    </message>
    <message>
        <source>the last buffer ends at byte {}</source>
        <translation>最后一个缓冲区结束于第 {} 字节</translation>
    </message>
    <message>
        <source>cores {} and {} both write bytes {} to {} of {}</source>
        <translation>核 {0} 和核 {1} 都写入了 {4} 的第 {2} 到 {3} 字节</translation>
    </message>
    <message>
        <source>Give each core its own bytes, and copy a tail with DataCopyPad; or order the writes with SyncAll.</source>
        <translation>请让每个核只写自己的字节，并用 DataCopyPad 搬运尾块；或用 SyncAll 排定写入顺序。</translation>
    </message>
    <message>
        <source>core {} writes here</source>
        <translation>核 {} 在此写入</translation>
    </message>
    <message>
        <source>cores {} and {} both use SetValue on bytes {} to {} of {}, which are one cache line</source>
        <translation>核 {0} 和核 {1} 都对 {4} 的第 {2} 到 {3} 字节使用 SetValue，而它们属于同一个 Cache Line</translation>
    </message>
    <message>
        <source>Let each core&apos;s share begin on a multiple of 64 bytes, or write through the UB with DataCopyPad.</source>
        <translation>请让每个核的部分从 64 字节的整数倍处开始，或经由 UB 用 DataCopyPad 写出。</translation>
    </message>
    <message>
        <source>Check the count and the element size against the bytes that InitBuffer is given.</source>
        <translation>请对照传给 InitBuffer 的字节数，检查元素个数和元素大小。</translation>
    </message>
    <message>
        <source>on core {}, an operand starts at byte {} of {}, which is not a multiple of {}</source>
        <translation>在核 {0} 上，某个操作数从 {2} 的第 {1} 字节开始，不是 {3} 的整数倍</translation>
    </message>
    <message>
        <source>Round each offset into a buffer up to {} bytes.</source>
        <translation>请把缓冲区内的每个偏移向上取整到 {} 字节。</translation>
    </message>
    <message>
        <source>on core {}, a count, length or stride is {}, but its field holds at most {}</source>
        <translation>在核 {} 上，某个个数、长度或步长为 {}，但其字段最多只能容纳 {}</translation>
    </message>
    <message>
        <source>The device does not get that number. Split the work into several calls, or use a form of the call with wider fields.</source>
        <translation>设备收到的不是这个数。请把工作拆成多次调用，或改用字段更宽的调用形式。</translation>
    </message>
    <message>
        <source>on this chip, this instruction does not take {}</source>
        <translation>在此芯片上，这条指令不支持 {}</translation>
    </message>
    <message>
        <source>Cast to a dtype that it takes, or remove this dtype from the definition.</source>
        <translation>请转换为它支持的数据类型，或从算子定义中删除此数据类型。</translation>
    </message>
    <message>
        <source>{} to {}</source>
        <translation>{} 到 {}</translation>
    </message>
    <message>
        <source>core {} uses a LocalTensor that belongs to no buffer</source>
        <translation>核 {} 使用了不属于任何缓冲区的 LocalTensor</translation>
    </message>
    <message>
        <source>Assign it from AllocTensor, DeQue or Get, and call InitBuffer for that buffer on this path too.</source>
        <translation>请用 AllocTensor、DeQue 或 Get 给它赋值，并在这条路径上也为该缓冲区调用 InitBuffer。</translation>
    </message>
    <message>
        <source>core {} uses a GlobalTensor that points to no tensor</source>
        <translation>核 {} 使用了不指向任何张量的 GlobalTensor</translation>
    </message>
    <message>
        <source>Call SetGlobalBuffer first, and check whether an optional input is there.</source>
        <translation>请先调用 SetGlobalBuffer，并检查可选输入是否存在。</translation>
    </message>
    <message>
        <source>core {} uses a queue that InitBuffer has not set up</source>
        <translation>核 {} 使用了未经 InitBuffer 初始化的队列</translation>
    </message>
    <message>
        <source>Call InitBuffer for it on this path too.</source>
        <translation>请在这条路径上也为它调用 InitBuffer。</translation>
    </message>
    <message>
        <source>core {} asks {} for a buffer while all {} are in use, and so waits forever</source>
        <translation>核 {} 向 {} 申请缓冲区，但全部 {} 个都在使用中，所以会永远等待</translation>
    </message>
    <message>
        <source>Give each tensor back with FreeTensor.</source>
        <translation>请用 FreeTensor 归还每个张量。</translation>
    </message>
    <message>
        <source>core {} calls DeQue on {}, which is empty</source>
        <translation>核 {} 对空队列 {} 调用了 DeQue</translation>
    </message>
    <message>
        <source>Call EnQue once for each DeQue, on every path.</source>
        <translation>在每条路径上，每次 DeQue 都要对应一次 EnQue。</translation>
    </message>
    <message>
        <source>core {} calls EnQue on {}, which is full at its depth of {}</source>
        <translation>核 {} 对 {} 调用了 EnQue，但它已达到深度 {}</translation>
    </message>
    <message>
        <source>Call DeQue first, or declare a deeper queue.</source>
        <translation>请先调用 DeQue，或声明更深的队列。</translation>
    </message>
    <message>
        <source>core {} frees a buffer of {} that is free already</source>
        <translation>核 {} 释放了 {} 中已经空闲的缓冲区</translation>
    </message>
    <message>
        <source>Call FreeTensor once for each AllocTensor.</source>
        <translation>每次 AllocTensor 只对应一次 FreeTensor。</translation>
    </message>
    <message>
        <source>core {} sets up {} buffers, but a pipe has room for {}</source>
        <translation>核 {} 初始化了 {} 个缓冲区，但一个 TPipe 只能容纳 {} 个</translation>
    </message>
    <message>
        <source>Put several tensors into one TBuf.</source>
        <translation>请从一个 TBuf 中切出多个张量。</translation>
    </message>
    <message>
        <source>the kernel reads {} bytes of tiling data, but the host sends {}</source>
        <translation>Kernel 读取了 {} 字节的 Tiling 数据，但 Host 侧只发送了 {} 字节</translation>
    </message>
    <message>
        <source>Call SaveToBuffer and SetDataSize in the tiling function.</source>
        <translation>请在 Tiling 函数中调用 SaveToBuffer 和 SetDataSize。</translation>
    </message>
    <message>
        <source>Use the same struct on both sides for this tiling key.</source>
        <translation>对于这个 Tiling Key，两侧请使用同一个结构体。</translation>
    </message>
    <message>
        <source>core {} ends with this atomic mode still on</source>
        <translation>核 {} 结束时此原子模式仍然开启</translation>
    </message>
    <message>
        <source>Call SetAtomicNone after the last atomic copy.</source>
        <translation>请在最后一次原子搬运之后调用 SetAtomicNone。</translation>
    </message>
    <message>
        <source>on this chip, Select keeps its own data in bytes {} to {} of the UB, but core {} uses {} up to byte {}</source>
        <translation>在此芯片上，Select 把自己的数据放在 UB 的第 {} 到 {} 字节，但核 {} 的 {} 一直用到第 {} 字节</translation>
    </message>
    <message>
        <source>Leave the last 8 KiB of the UB free.</source>
        <translation>请空出 UB 的最后 8 KiB。</translation>
    </message>
    <message>
        <source>this call takes its scratch space from the free UB, but the buffers of core {} leave none</source>
        <translation>此调用要从空闲的 UB 中取临时空间，但核 {} 的缓冲区没有留下空间</translation>
    </message>
    <message>
        <source>Make the tile smaller, or pass the call a scratch tensor.</source>
        <translation>请减小 Tile，或给该调用传入一个临时张量。</translation>
    </message>
    <message>
        <source>on core {}, this {} may write bytes {} to {} of {} before an earlier {} is done with them</source>
        <translation>在核 {0} 上，这次{1}可能在之前的{5}用完之前就写入 {4} 的第 {2} 到 {3} 字节</translation>
    </message>
    <message>
        <source>on core {}, this {} may read bytes {} to {} of {} before an earlier {} has written them</source>
        <translation>在核 {0} 上，这次{1}可能在之前的{5}写完之前就读取 {4} 的第 {2} 到 {3} 字节</translation>
    </message>
    <message>
        <source>Call PipeBarrier&lt;PIPE_{}&gt;() between them.</source>
        <translation>请在两者之间调用 PipeBarrier&lt;PIPE_{}&gt;()。</translation>
    </message>
    <message>
        <source>Call SetFlag&lt;HardEvent::{}&gt; and WaitFlag&lt;HardEvent::{}&gt; between them, or pass the tensor through a queue.</source>
        <translation>请在两者之间调用 SetFlag&lt;HardEvent::{}&gt; 和 WaitFlag&lt;HardEvent::{}&gt;，或通过队列传递张量。</translation>
    </message>
    <message>
        <source>the earlier {} is here</source>
        <translation>之前的{}在这里</translation>
    </message>
    <message>
        <source>core {} may read bytes {} to {} of {} before core {} has written them</source>
        <translation>核 {0} 可能在核 {4} 写入之前就读取 {3} 的第 {1} 到 {2} 字节</translation>
    </message>
    <message>
        <source>Call SyncAll on every core between the write and the read.</source>
        <translation>请让每个核在写入和读取之间调用 SyncAll。</translation>
    </message>
    <message>
        <source>core {} waits for event {} of {}, which nothing has set, and so waits forever</source>
        <translation>核 {0} 等待 {2} 的事件 {1}，但没有人设置过它，所以会永远等待</translation>
    </message>
    <message>
        <source>Call SetFlag&lt;HardEvent::{}&gt; with the same event before each WaitFlag, on every path.</source>
        <translation>在每条路径上，每次 WaitFlag 之前都要用同一事件调用 SetFlag&lt;HardEvent::{}&gt;。</translation>
    </message>
    <message>
        <source>core {} fills bytes {} to {} of {} from bytes of {} that nothing wrote</source>
        <translation>核 {0} 写入 {3} 第 {1} 到 {2} 字节的内容，来自 {4} 中从未写过的字节</translation>
    </message>
    <message>
        <source>The UB holds what an earlier kernel left there. Check the counts that fill this buffer, or clear it with Duplicate.</source>
        <translation>UB 中是之前的 Kernel 留下的内容。请检查填充此缓冲区的元素个数，或用 Duplicate 清零。</translation>
    </message>
    <message>
        <source>element {} of {}, at [{}], is {}, but {} is expected; {} of {} values differ</source>
        <translation>{1} 的第 {0} 个元素（位于 [{2}]）是 {3}，但期望值是 {4}；{6} 个值中有 {5} 个不同</translation>
    </message>
    <message>
        <source>{}; no copy or SetValue wrote that element</source>
        <translation>{}；没有任何搬运或 SetValue 写过该元素</translation>
    </message>
    <message>
        <source>{}; core {} wrote that element</source>
        <translation>{}；该元素由核 {} 写入</translation>
    </message>
    <message>
        <source>DumpTensor shows what a buffer holds before it is copied out.</source>
        <translation>DumpTensor 可以显示缓冲区在搬出之前的内容。</translation>
    </message>
    <message>
        <source>Check the indices and pointers on this line.</source>
        <translation>请检查这一行的索引和指针。</translation>
    </message>
    <message>
        <source>the kernel crashes on core {} with {}</source>
        <translation>Kernel 在核 {} 上因 {} 崩溃</translation>
    </message>
    <message>
        <source>the kernel divides by zero on core {}</source>
        <translation>Kernel 在核 {} 上除以零</translation>
    </message>
    <message>
        <source>A device goes on with a wrong value. Check that the host sets the divisor, and never to 0.</source>
        <translation>设备会带着错误的值继续运行。请检查 Host 侧是否设置了除数，且从不为 0。</translation>
    </message>
    <message>
        <source>the kernel crashes on core {}: a pointer reaches byte {} of {}, which has {} bytes</source>
        <translation>Kernel 在核 {0} 上崩溃：某个指针访问到 {2} 的第 {1} 字节，但它只有 {3} 字节</translation>
    </message>
    <message>
        <source>the kernel aborts on core {}: {}</source>
        <translation>Kernel 在核 {} 上自行停止：{}</translation>
    </message>
    <message>
        <source>Let the tiling function refuse such a case.</source>
        <translation>请让 Tiling 函数拒绝这样的用例。</translation>
    </message>
    <message>
        <source>the kernel hangs on core {}</source>
        <translation>Kernel 在核 {} 上卡死</translation>
    </message>
    <message>
        <source>Look for a loop whose step can be 0, or whose counter is too narrow to reach its end.</source>
        <translation>请查找步长可能为 0 的循环，或计数器太窄而到不了终点的循环。</translation>
    </message>
    <message>
        <source>only {} of {} cores come to this SyncAll, and they wait forever; core {} has ended without it</source>
        <translation>{1} 个核中只有 {0} 个到达这个 SyncAll，它们会永远等待；核 {2} 没有调用它就结束了</translation>
    </message>
    <message>
        <source>Every launched core must call SyncAll the same number of times, even a core with no work.</source>
        <translation>每个启动的核调用 SyncAll 的次数必须相同，没有任务的核也一样。</translation>
    </message>
    <message>
        <source>the kernel calls SyncAll with a block dim of {}, but only {} cores run at once</source>
        <translation>Kernel 在 Block Dim 为 {} 时调用了 SyncAll，但同时只能运行 {} 个核</translation>
    </message>
    <message>
        <source>Limit the block dim to the core count.</source>
        <translation>请把 Block Dim 限制在核数以内。</translation>
    </message>
    <message>
        <source>there is no stand-in for {}</source>
        <translation>{} 没有替身实现</translation>
    </message>
    <message>
        <source>the kernel did not finish: it needs too many steps or too much time, and core {} was stopped after {} steps</source>
        <translation>Kernel 没有运行到结束：它需要的步数或时间太多，核 {} 在 {} 步之后被停止</translation>
    </message>
    <message>
        <source>Its buffers are known. For the rest, trace a smaller case, or allow more steps with trace --steps.</source>
        <translation>它的缓冲区已知。要了解其余内容，请跟踪更小的用例，或用 trace --steps 允许更多步数。</translation>
    </message>
    <message>
        <source>{}; but the shape of that output is only a guess, since neither the case nor shape inference gives it</source>
        <translation>{}；不过该输出的形状只是猜测，因为用例和形状推导都没有给出它</translation>
    </message>
    <message>
        <source>{}; but that may come from the made-up zeros that the kernel read, and the case is too large to try other data</source>
        <translation>{}；不过这可能是 Kernel 读到虚构的零值造成的，而用例太大，无法换其他数据重试</translation>
    </message>
    <message>
        <source>the case was not tiled</source>
        <translation>该用例没有方案</translation>
    </message>
    <message>
        <source>the plan cannot be launched</source>
        <translation>该方案无法启动</translation>
    </message>
    <message>
        <source>every output is empty, so no kernel is launched</source>
        <translation>所有输出都为空，所以不会启动 Kernel</translation>
    </message>
    <message>
        <source>its tensors have an unknown size, or more than {} bytes</source>
        <translation>它的张量大小未知，或超过 {} 字节</translation>
    </message>
    <message>
        <source>its process ended without a report; it ran out of memory, or overwrote the memory of the stand-ins</source>
        <translation>它的进程没有给出报告就结束了；可能是内存耗尽，或改写了替身实现自己的内存</translation>
    </message>
    <message>
        <source>the case has an expectFile, but its input {} has no values; give it a file</source>
        <translation>用例有 expectFile，但其输入 {} 没有值；请为它指定 file</translation>
    </message>
    <message>
        <source>values are computed for at most {} bytes of tensors; trace a larger case without them</source>
        <translation>最多只为 {} 字节的张量计算数值；更大的用例请不带数值跟踪</translation>
    </message>
    <message>
        <source>op_kernel has no source of {} for {}</source>
        <translation>op_kernel 中没有 {} 用于 {} 的源文件</translation>
    </message>
    <message>
        <source>the operator has no kernel</source>
        <translation>该算子没有 Kernel</translation>
    </message>
    <message>
        <source>it does not compile with the stand-ins: {}</source>
        <translation>它无法用替身头文件编译：{}</translation>
    </message>
    <message>
        <source>If the vendor&apos;s compiler takes this line, Opwright has no stand-in for it. To go on, put your own code in its place under #ifdef OPWRIGHT_STANDIN.</source>
        <translation>如果官方编译器接受这一行，那就是 Opwright 缺少相应的替身。要继续，请在 #ifdef OPWRIGHT_STANDIN 下用你自己的代码代替它。</translation>
    </message>
    <message>
        <source>it needs a checkout of {}: {}</source>
        <translation>它需要 {} 的本地仓库：{}</translation>
    </message>
    <message>
        <source>Name your checkout of {} with --library DIR.</source>
        <translation>请用 --library DIR 指定你的 {} 本地仓库。</translation>
    </message>
    <message>
        <source>this core copies and computes nothing</source>
        <translation>这个核没有任何搬运和计算</translation>
    </message>
    <message>
        <source>the run was cancelled</source>
        <translation>运行已取消</translation>
    </message>
    <message>
        <source>a value in &apos;{}&apos; is not a number or a macro</source>
        <translation>“{}”中有一个值既不是数字也不是宏</translation>
    </message>
    <message>
        <source>the tiling key {} selects no kernel: its bits for {} hold {}, which stands for no declared value</source>
        <translation>Tiling Key {} 选不到 Kernel：其中表示 {} 的位是 {}，不对应任何已声明的值</translation>
    </message>
    <message>
        <source>the tiling key {} selects no kernel: it has more bits than ASCENDC_TPL_ARGS_DECL declares</source>
        <translation>Tiling Key {} 选不到 Kernel：它的位数多于 ASCENDC_TPL_ARGS_DECL 所声明的</translation>
    </message>
    <message>
        <source>the tiling key {} selects no kernel: it means {}, which no ASCENDC_TPL_ARGS_SEL allows</source>
        <translation>Tiling Key {} 选不到 Kernel：它表示 {}，没有任何 ASCENDC_TPL_ARGS_SEL 允许这个组合</translation>
    </message>
    <message>
        <source>Make the key with GET_TPL_TILING_KEY, and list each combination that the host chooses in ASCENDC_TPL_SEL.</source>
        <translation>请用 GET_TPL_TILING_KEY 生成 Key，并在 ASCENDC_TPL_SEL 中列出 Host 侧会选择的每个组合。</translation>
    </message>
    <message>
        <source>{} is a template, but its file includes no ASCENDC_TPL_ARGS_DECL that gives its arguments</source>
        <translation>{} 是模板，但其文件没有包含给出模板参数的 ASCENDC_TPL_ARGS_DECL</translation>
    </message>
    <message>
        <source>the tiling key is {}, but the kernel has branches only for {}</source>
        <translation>Tiling Key 是 {}，但 Kernel 只有 {} 的分支</translation>
    </message>
    <message>
        <source>Add a branch with TILING_KEY_IS({}), or let the host choose another key. No kernel is built for a plain else.</source>
        <translation>请添加 TILING_KEY_IS({}) 分支，或让 Host 侧选择其他 Key。单独的 else 不对应任何 Key。</translation>
    </message>
    <message>
        <source>the kernel is not run: {}</source>
        <translation>Kernel 未运行：{}</translation>
    </message>
    <message>
        <source>a compiler cannot include a path with a quote or a line break</source>
        <translation>编译器无法包含带引号或换行的路径</translation>
    </message>
    <message>
        <source>{} defines no __global__ function for this chip</source>
        <translation>{} 没有为此芯片定义 __global__ 函数</translation>
    </message>
    <message>
        <source>it launches cube cores, and only vector cores have a stand-in</source>
        <translation>它会启动 Cube 核，而只有 Vector 核有替身实现</translation>
    </message>
    <message>
        <source>{} takes {} arguments, but the operator&apos;s inputs and outputs, the workspace and the tiling data make {}</source>
        <translation>{} 有 {} 个参数，但算子的输入、输出、Workspace 和 Tiling 数据共有 {} 个</translation>
    </message>
    <message>
        <source>{} is not a file that numpy.save wrote</source>
        <translation>{} 不是 numpy.save 写出的文件</translation>
    </message>
    <message>
        <source>{} has the NumPy type &apos;{}&apos;; save it as little-endian {}</source>
        <translation>{} 的 NumPy 类型是“{}”；请保存为小端的 {}</translation>
    </message>
    <message>
        <source>{} holds {}, but the case says {}</source>
        <translation>{} 中是 {}，但用例写的是 {}</translation>
    </message>
    <message>
        <source>{} is in Fortran order; save numpy.ascontiguousarray of it</source>
        <translation>{} 是 Fortran 顺序；请保存它的 numpy.ascontiguousarray</translation>
    </message>
    <message>
        <source>{} has the shape {}, but the tensor has {}</source>
        <translation>{} 的形状是 {}，但张量的形状是 {}</translation>
    </message>
    <message>
        <source>{} has {} bytes of elements, but {} of {} takes {}</source>
        <translation>{0} 有 {1} 字节的元素，但 {3} 类型的 {2} 需要 {4} 字节</translation>
    </message>
    <message>
        <source>{} tiled none of the cases that were guessed from its definition; give it shapes and attributes that it accepts. The first fails with: {}</source>
        <translation>根据算子定义猜测的用例，{} 一个也没有切分；请给出它能接受的形状和属性。第一个用例的失败原因是：{}</translation>
    </message>
    <message>
        <source>{} and {}</source>
        <translation>{} 和 {}</translation>
    </message>
    <message>
        <source>with {}, {}</source>
        <translation>当 {} 时，{}</translation>
    </message>
    <message>
        <source>the tiling function keeps state: after {}, this case gets {}</source>
        <translation>Tiling 函数保留了状态：在 {} 之后，此用例得到 {}</translation>
    </message>
    <message>
        <source>the tiling function keeps state: after {} other cases, this case gets {}</source>
        <translation>Tiling 函数保留了状态：在另外 {} 个用例之后，此用例得到 {}</translation>
    </message>
    <message>
        <source>A framework tiles every call in one process. Look for a global or static variable that is not set on every path, and make it local.</source>
        <translation>框架在同一个进程中切分所有调用。请查找没有在每条路径上都赋值的全局或静态变量，把它改为局部变量。</translation>
    </message>
    <message>
        <source>on {}, the kernel fits none of the guessed shapes, such as {}, so the sizes of some tensors were not checked; give a case that it is made for</source>
        <translation>在 {} 上，Kernel 不适合任何猜测的形状（例如 {}），所以部分张量的大小未被检查；请给出一个它适用的用例</translation>
    </message>
    <message>
        <source>{} was left out, since it does not take {}</source>
        <translation>已略过 {}，因为它不支持 {}</translation>
    </message>
    <message>
        <source>the cases ran on {}, which the definition does not list; it lists {}</source>
        <translation>用例运行于 {}，但算子定义没有列出它；列出的是 {}</translation>
    </message>
    <message>
        <source>only the first {} combinations of dtypes and formats were probed on {}</source>
        <translation>在 {1} 上只探测了前 {0} 个数据类型和格式的组合</translation>
    </message>
    <message>
        <source>{}; for example {}</source>
        <translation>{}；例如 {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; left out</source>
        <translation>省略“{}”</translation>
    </message>
    <message>
        <source>&apos;{}&apos; given</source>
        <translation>给出“{}”</translation>
    </message>
    <message>
        <source>{} tensors in &apos;{}&apos;</source>
        <translation>“{1}”中有 {0} 个张量</translation>
    </message>
    <message>
        <source>the attribute {} = {}</source>
        <translation>属性 {} = {}</translation>
    </message>
    <message>
        <source>deterministic mode on</source>
        <translation>开启确定性模式</translation>
    </message>
    <message>
        <source>deterministic mode off</source>
        <translation>关闭确定性模式</translation>
    </message>
    <message>
        <source>an empty tensor is refused with no error logged, so the caller sees only a code</source>
        <translation>空张量被拒绝，但没有记录错误日志，调用者只能看到一个错误码</translation>
    </message>
    <message>
        <source>a case is refused with no error logged, so the caller sees only a code</source>
        <translation>用例被拒绝，但没有记录错误日志，调用者只能看到一个错误码</translation>
    </message>
    <message>
        <source>Say what is wrong with OP_LOGE before returning ge::GRAPH_FAILED.</source>
        <translation>返回 ge::GRAPH_FAILED 之前，请用 OP_LOGE 说明哪里不对。</translation>
    </message>
    <message>
        <source>the tiling function reads the values of the input &apos;{}&apos;, which is not marked ValueDepend, so it is given none</source>
        <translation>Tiling 函数读取了输入“{}”的值，但该输入没有标记 ValueDepend，所以拿不到值</translation>
    </message>
    <message>
        <source>Add .ValueDepend(REQUIRED) to the input in the definition. A case gives an input&apos;s values as constHex.</source>
        <translation>请在算子定义中给该输入加上 .ValueDepend(REQUIRED)。用例通过 constHex 给出输入的值。</translation>
    </message>
    <message>
        <source>the word at byte {} of the tiling data</source>
        <translation>Tiling 数据第 {} 字节处的字</translation>
    </message>
    <message>
        <source>the field &apos;{}&apos;</source>
        <translation>字段“{}”</translation>
    </message>
    <message>
        <source>{} wraps at {} bits: for shape {} it is {}, but smaller shapes suggest about {}</source>
        <translation>{}在 {} 位处回绕：形状为 {} 时它是 {}，而按较小的形状推算应约为 {}</translation>
    </message>
    <message>
        <source>{}; also wrapping: {}</source>
        <translation>{}；同样回绕的还有：{}</translation>
    </message>
    <message>
        <source>no tensor can have the dtype number {}</source>
        <translation>张量的数据类型编号不可能是 {}</translation>
    </message>
    <message>
        <source>a case of the test {} cannot be recorded: {}</source>
        <translation>测试 {} 的一个用例无法写出：{}</translation>
    </message>
    <message>
        <source>the test {} ended with {}, so it may have more cases than the {} that were read</source>
        <translation>测试 {} 以 {} 结束，所以它的用例可能多于已读取的 {} 个</translation>
    </message>
    <message>
        <source>the test {} does not run tiling with a TilingContextPara</source>
        <translation>测试 {} 没有切分任何 TilingContextPara</translation>
    </message>
    <message>
        <source>this file has no enabled test</source>
        <translation>此文件没有启用的测试</translation>
    </message>
    <message>
        <source>these tests corrupted the helper program that records them</source>
        <translation>这些测试破坏了记录它们的辅助程序</translation>
    </message>
    <message>
        <source>these tests cannot be run: {}</source>
        <translation>这些测试无法运行：{}</translation>
    </message>
    <message>
        <source>these tests use a chain of fakers, and only a TilingContextPara can be read</source>
        <translation>这些测试使用 Faker 调用链，而 Opwright 只能读取 TilingContextPara</translation>
    </message>
    <message>
        <source>name a folder for the new operator</source>
        <translation>请为新算子指定一个文件夹</translation>
    </message>
    <message>
        <source>{} already holds {}, so nothing was written; choose a new folder</source>
        <translation>{} 中已有 {}，所以没有写入任何内容；请选择一个新文件夹</translation>
    </message>
    <message>
        <source>&apos;{}&apos; cannot name an operator; use up to {} English letters and digits, as in AddScale</source>
        <translation>“{}”不能作为算子名；请使用最多 {} 个英文字母和数字，例如 AddScale</translation>
    </message>
    <message>
        <source>the kernel of {} would be called &apos;{}&apos;, which C++ or the kernel uses already; choose another name</source>
        <translation>{} 的 Kernel 将名为“{}”，但 C++ 或 Kernel 已经使用了这个名字；请换一个名字</translation>
    </message>
    <message>
        <source>&apos;{}&apos; cannot name a port: it is not a C++ identifier, or C++ or the kernel uses it already</source>
        <translation>“{}”不能作为端口名：它不是 C++ 标识符，或者 C++ 或 Kernel 已经使用了它</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has {} dtypes, and another port has {}. The lists pair up by position, so give each port that many, or only one</source>
        <translation>“{}”有 {} 个数据类型，而另一个端口有 {} 个。各列表按位置配对，所以每个端口要么给出同样多个，要么只给一个</translation>
    </message>
    <message>
        <source>a new operator cannot be created with {}; use one of {}</source>
        <translation>不能用 {} 新建算子；请使用以下之一：{}</translation>
    </message>
    <message>
        <source>a new operator has 1 to {0} inputs and 1 to {0} outputs</source>
        <translation>新算子可以有 1 到 {0} 个输入和 1 到 {0} 个输出</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is too similar to the name of another port; choose a different name</source>
        <translation>“{}”与另一个端口的名字太像；请给每个端口取不同的名字</translation>
    </message>
    <message>
        <source>two combinations have the input dtypes {}, so the dtypes of the outputs could not be inferred from them</source>
        <translation>有两个组合的输入数据类型都是 {}，所以无法由它们确定输出的数据类型</translation>
    </message>
    <message>
        <source>a new operator cannot be created for &apos;{}&apos;; use one of {}</source>
        <translation>不能为“{}”新建算子；请使用以下之一：{}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a port with its dtypes, such as x:float16,float32</source>
        <translation>“{}”不是带数据类型的端口，应形如 x:float16,float32</translation>
    </message>
    <message>
        <source>This is a model, not a device timing: it counts the busiest core&apos;s vectors, plus {} for starting each tile.</source>
        <translation>这是模型，不是设备计时：它统计最忙的核的矢量数，每启动一个 Tile 再加 {}。</translation>
    </message>
    <message>
        <source>It runs the vendor&apos;s plan on the CPU, tile by tile and core by core. It checks addresses, not the UB&apos;s size.</source>
        <translation>它在 CPU 上逐个 Tile、逐个核地执行官方方案。它检查地址，不检查 UB 大小。</translation>
    </message>
    <message>
        <source>this case is above the header, so it is skipped</source>
        <translation>此用例位于表头之上，已被略过</translation>
    </message>
    <message>
        <source>these columns are not used: {}. A table of cases has {}</source>
        <translation>这些列未被使用：{}。用例表的列有 {}</translation>
    </message>
    <message>
        <source>this case begins with &apos;#&apos;, and is left out as a comment</source>
        <translation>此用例以“#”开头，已被当作注释略过</translation>
    </message>
    <message>
        <source>the cell of &apos;{}&apos; has more than the limit of {} bytes</source>
        <translation>“{}”的单元格超过了 {} 字节的上限</translation>
    </message>
    <message>
        <source>the table has more lines than the limit of {}; split it</source>
        <translation>表格的行数超过了上限 {}；请拆分它</translation>
    </message>
    <message>
        <source>the table has more columns than the limit of {}</source>
        <translation>表格的列数超过了上限 {}</translation>
    </message>
    <message>
        <source>unknown column &apos;{}&apos;; did you mean &apos;{}&apos;?</source>
        <translation>未知的列“{}”；是否应为“{}”？</translation>
    </message>
    <message>
        <source>the size of the tensor in bytes does not fit in 63 bits</source>
        <translation>张量的字节数超出了 63 位所能表示的范围</translation>
    </message>
    <message>
        <source>{} has no kernel to run</source>
        <translation>{} 没有可运行的 Kernel</translation>
    </message>
    <message>
        <source>the attribute {} takes only whole numbers</source>
        <translation>属性 {} 只接受整数</translation>
    </message>
    <message>
        <source>the attribute {} is not one number, so it cannot be swept</source>
        <translation>属性 {} 不是单个数字，所以不能扫描</translation>
    </message>
    <message>
        <source>the case has no attributes</source>
        <translation>该用例没有属性</translation>
    </message>
    <message>
        <source>the case has no attribute {}; it has {}</source>
        <translation>该用例没有属性 {}；它有 {}</translation>
    </message>
    <message>
        <source>the case has no input {}; inputs are counted from 0</source>
        <translation>该用例没有输入 {}；输入从 0 开始计数</translation>
    </message>
    <message>
        <source>input {} has no axis {}</source>
        <translation>输入 {} 没有轴 {}</translation>
    </message>
    <message>
        <source>input {} is a constant, so its values determine its shape</source>
        <translation>输入 {} 是常量，它的形状由其值决定</translation>
    </message>
    <message>
        <source>&apos;{}&apos; cannot be swept; name ub, cores, an axis such as axis0 or input1.axis0, or an attribute such as attr.dim</source>
        <translation>“{}”不能扫描；请指定 ub、cores、某个轴（如 axis0 或 input1.axis0）或某个属性（如 attr.dim）</translation>
    </message>
    <message>
        <source>Axis {} of input {}</source>
        <translation>输入 {1} 的轴 {0}</translation>
    </message>
    <message>
        <source>Attribute {}</source>
        <translation>属性 {}</translation>
    </message>
    <message>
        <source>only different axes can be tied, and not {} and {}</source>
        <translation>只有不同的轴才能联动，{} 和 {} 不能</translation>
    </message>
    <message>
        <source>at most {} axes can be tied</source>
        <translation>最多只能联动 {} 个轴</translation>
    </message>
    <message>
        <source>&apos;{}&apos; names {} twice</source>
        <translation>“{}”中两次提到 {}</translation>
    </message>
    <message>
        <source>{} = {}</source>
        <translation>{} = {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is text; write a number, or one of the texts inf, -inf and nan</source>
        <translation>“{}”是文本；请写数字，或文本 inf、-inf、nan 之一</translation>
    </message>
    <message>
        <source>a case has no member &apos;{}&apos;, so it is not read; did you mean {}?</source>
        <translation>用例没有成员“{}”，所以不会读取它；是否应为 {}？</translation>
    </message>
    <message>
        <source>a case has no member &apos;{}&apos;, so it is not read; the valid members are: {}</source>
        <translation>用例没有成员“{}”，所以不会读取它；可用的成员有：{}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a number of at most {} digits</source>
        <translation>“{}”不是最多 {} 位的数字</translation>
    </message>
    <message>
        <source>the step of a sweep must be more than 0</source>
        <translation>扫描的步长必须大于 0</translation>
    </message>
    <message>
        <source>{} is true or false, so sweep it from 0 to 1</source>
        <translation>{} 只有真和假，请从 0 扫描到 1</translation>
    </message>
    <message>
        <source>{} has {} rules, and a sweep can report {}</source>
        <translation>{} 有 {} 条规则，而一次扫描最多能报告 {} 条</translation>
    </message>
    <message>
        <source>at {}: {}{}</source>
        <translation>在 {} 处：{}{}</translation>
    </message>
    <message>
        <source>{} of {} over {}: {}</source>
        <translation>{1} 的 {0}，沿 {2} 扫描：{3}</translation>
    </message>
    <message>
        <source>Inputs of the first case, which --case sets one by one: {}</source>
        <translation>第一个用例的输入（可用 --case 逐个设置）：{}</translation>
    </message>
    <message>
        <source>Key {} stands for {}</source>
        <translation>Key {} 表示 {}</translation>
    </message>
    <message>
        <source>Only the tiling function was run. Add --kernel to check the kernel too.</source>
        <translation>只运行了 Tiling 函数。加上 --kernel 可同时检查 Kernel。</translation>
    </message>
    <message>
        <source>{}: {}. In the first: {}</source>
        <translation>{}：{}。其中第一个：{}</translation>
    </message>
    <message>
        <source>Output written</source>
        <translation>输出写入率</translation>
    </message>
    <message>
        <source>The tiling function passed. The kernel is running…</source>
        <translation>Tiling 函数已通过。Kernel 正在运行…</translation>
    </message>
    <message>
        <source>The tiling function passed. The kernel was not checked: {}</source>
        <translation>Tiling 函数已通过。Kernel 未检查：{}</translation>
    </message>
    <message>
        <source>The tiling function and the kernel were run, and there are no findings.</source>
        <translation>Tiling 函数和 Kernel 都已运行，没有发现问题。</translation>
    </message>
    <message>
        <source>{} is staged with more than the limit of {} bytes</source>
        <translation>暂存的 {} 超过了 {} 字节的上限</translation>
    </message>
    <message>
        <source>{}:{}: this part of {} cannot be read without running it</source>
        <translation>{}:{}：{} 的这一部分必须运行才能读出</translation>
    </message>
    <message>
        <source>the dtype and format lists of {} make no combinations on {}; &apos;opwright check&apos; shows where they differ</source>
        <translation>{} 的数据类型和格式列表在 {} 上构不成组合；“opwright check”会指出哪里不一致</translation>
    </message>
    <message>
        <source>{} contains a line break, which an ini file cannot store</source>
        <translation>{} 含有换行，而 ini 中不能有换行</translation>
    </message>
    <message>
        <source>{} is not a library that Opwright can use. Name the top folder of a checkout of opbase, which has src/op_common/atvoss, or of asc-devkit, which has impl/adv_api/tiling</source>
        <translation>{} 不是 Opwright 能使用的库。请指定 opbase（含 src/op_common/atvoss）或 asc-devkit（含 impl/adv_api/tiling）本地仓库的顶层文件夹</translation>
    </message>
    <message>
        <source>&apos;{}&apos; finds errors, which cannot be turned off</source>
        <translation>“{}”报告的是错误，不能关闭</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is neither NAME nor NAME=VALUE</source>
        <translation>“{}”既不是 NAME 也不是 NAME=VALUE</translation>
    </message>
    <message>
        <source>the case is empty</source>
        <translation>用例为空</translation>
    </message>
    <message>
        <source>the text has changed meanwhile, or is read-only</source>
        <translation>文本已在此期间改变，或是只读的</translation>
    </message>
    <message>
        <source>{} has unsaved edits of its own. Save or discard them first.</source>
        <translation>{} 自己还有未保存的修改。请先保存或放弃它们。</translation>
    </message>
    <message>
        <source>cannot lock {}</source>
        <translation>无法锁定 {}</translation>
    </message>
    <message>
        <source>{} has changed on disk</source>
        <translation>{} 在磁盘上已被修改</translation>
    </message>
    <message>
        <source>It does not build: {}</source>
        <translation>无法构建：{}</translation>
    </message>
    <message>
        <source>{}: {}{}</source>
        <translation>{}：{}{}</translation>
    </message>
    <message>
        <source>a test cannot expect this result: {}</source>
        <translation>测试无法以此结果作为期望：{}</translation>
    </message>
    <message>
        <source>Tiling this case…</source>
        <translation>正在切分此用例…</translation>
    </message>
    <message>
        <source>This case was not tiled: {}</source>
        <translation>此用例未被切分：{}</translation>
    </message>
    <message>
        <source>The kernel was not checked: {}</source>
        <translation>Kernel 未检查：{}</translation>
    </message>
    <message>
        <source>The steps are not known: {}</source>
        <translation>步骤未知：{}</translation>
    </message>
    <message>
        <source>the definition names no AI Core chip</source>
        <translation>算子定义没有指定 AI Core 芯片</translation>
    </message>
    <message>
        <source>A C++ source exceeds a limit on size or nesting.</source>
        <translation>C++ 源文件超过了大小或嵌套深度的上限。</translation>
    </message>
    <message>
        <source>A Chinese full-width character is used where the ASCII character is needed.</source>
        <translation>应该使用 ASCII 字符的地方出现了对应的中文全角字符。</translation>
    </message>
    <message>
        <source>A `%` in a value is neither `%%` nor a `%(key)s` that can be expanded.</source>
        <translation>值中的 `%` 既不是 `%%`，也不是可以展开的 `%(key)s`。</translation>
    </message>
    <message>
        <source>A `paramType` is not one of the allowed values.</source>
        <translation>`paramType` 不是允许的几个取值之一。</translation>
    </message>
    <message>
        <source>A binary.json is not valid JSON, or lacks a member that the build needs.</source>
        <translation>binary.json 不是有效的 JSON，或缺少构建所需的成员。</translation>
    </message>
    <message>
        <source>A binary.json lies in the folder of a chip that the definition does not add.</source>
        <translation>binary.json 所在的文件夹属于算子定义没有添加的芯片。</translation>
    </message>
    <message>
        <source>A binary.json or an ini has dtypes or formats that do not match any combination in the definition.</source>
        <translation>binary.json 或 ini 中的数据类型或格式不是算子定义中的任何组合。</translation>
    </message>
    <message>
        <source>The attributes in a binary.json, an ini or a prototype differ from those in the definition.</source>
        <translation>binary.json、ini 或原型的属性与算子定义不同。</translation>
    </message>
    <message>
        <source>The ports in a binary.json, an ini or a prototype differ from those in the definition.</source>
        <translation>binary.json、ini 或原型的端口与算子定义不同。</translation>
    </message>
    <message>
        <source>A binary.json, an ini or a prototype names a different operator type than the definition.</source>
        <translation>binary.json、ini 或原型中的算子类型与算子定义不同。</translation>
    </message>
    <message>
        <source>A boolean is not spelt as its dialect requires.</source>
        <translation>布尔值的写法不符合该方言的要求。</translation>
    </message>
    <message>
        <source>A caller cannot pass it, so the tiling function reads past the attributes that it is given.</source>
        <translation>调用者无法传入它，所以 Tiling 函数会读到所给属性之外。</translation>
    </message>
    <message>
        <source>A case is accepted with a block dim of 0.</source>
        <translation>用例被接受，但 Block Dim 为 0。</translation>
    </message>
    <message>
        <source>A case is accepted, but its block dim is never set.</source>
        <translation>用例被接受，但从未设置 Block Dim。</translation>
    </message>
    <message>
        <source>A case is for a chip that the operator&apos;s definition does not list.</source>
        <translation>用例所用的芯片没有在算子定义中列出。</translation>
    </message>
    <message>
        <source>A case of a sweep was not tiled.</source>
        <translation>扫描中的某个用例没有被切分。</translation>
    </message>
    <message>
        <source>A change that should not affect any result has changed this one.</source>
        <translation>一个本应保持所有结果不变的修改改变了这个结果。</translation>
    </message>
    <message>
        <source>A checkout of asc-devkit or opbase, for the SDK&apos;s structs</source>
        <translation>asc-devkit 或 opbase 的本地仓库，用于提供 SDK 的结构体</translation>
    </message>
    <message>
        <source>A chip of the definition was left out of a probe or a comparison.</source>
        <translation>算子定义中的某个芯片在探测或对比时被略过。</translation>
    </message>
    <message>
        <source>A chip such as Ascend910B2, the default, or a family such as ascend910b</source>
        <translation>芯片（如默认的 Ascend910B2）或系列（如 ascend910b）</translation>
    </message>
    <message>
        <source>A chip to list, in place of ascend910b</source>
        <translation>要列出的芯片，用来代替 ascend910b</translation>
    </message>
    <message>
        <source>A chip&apos;s full name, or its family in lower case</source>
        <translation>芯片的全名，或小写的系列名</translation>
    </message>
    <message>
        <source>A column or a row of a table of cases is not used.</source>
        <translation>用例表的某一列或某一行未被使用。</translation>
    </message>
    <message>
        <source>A comment follows a value on its line.</source>
        <translation>同一行中，值的后面跟着注释。</translation>
    </message>
    <message>
        <source>A comment is not UTF-8; mostly it is GBK.</source>
        <translation>注释不是 UTF-8 编码；多数情况下是 GBK。</translation>
    </message>
    <message>
        <source>A compiler refuses the file, and it is not known which lines count.</source>
        <translation>编译器会拒绝该文件，而且无法知道哪些行有效。</translation>
    </message>
    <message>
        <source>A conditional is unbalanced, or its condition has no value.</source>
        <translation>条件编译指令不配对，或其条件没有值。</translation>
    </message>
    <message>
        <source>A core ends with an atomic mode still on.</source>
        <translation>某个核结束时原子模式仍然开启。</translation>
    </message>
    <message>
        <source>A count, repeat, length or stride does not fit its field in the instruction.</source>
        <translation>个数、重复次数、长度或步长超出了指令中相应字段的范围。</translation>
    </message>
    <message>
        <source>A declaration does not name a valid kernel type.</source>
        <translation>声明中没有给出有效的 Kernel 类型。</translation>
    </message>
    <message>
        <source>A definition declares two inputs, two outputs or two attributes of one name.</source>
        <translation>算子定义声明了两个同名的输入、输出或属性。</translation>
    </message>
    <message>
        <source>A definition does not say how the shapes of its tensors are related. When the kernel accesses memory outside a guessed tensor or does not fill it, either the kernel or the guess is wrong, and the probe cannot tell which.</source>
        <translation>算子定义没有说明各张量的形状之间有什么关系。当 Kernel 越出猜测的张量或没有写满它时，可能是 Kernel 错了，也可能是猜错了，探测无法区分。</translation>
    </message>
    <message>
        <source>A definition has no shapes, and there is nothing to chart until a case is accepted.</source>
        <translation>算子定义中没有形状，在有用例被接受之前没有内容可以绘制。</translation>
    </message>
    <message>
        <source>A dtype does not exist.</source>
        <translation>数据类型不存在。</translation>
    </message>
    <message>
        <source>A dtype or format is valid, but not every release of the vendor&apos;s scripts knows it.</source>
        <translation>数据类型或格式确实存在，但并非每个版本的官方脚本都认识它。</translation>
    </message>
    <message>
        <source>A field has a different offset in the packed struct than in the bytes that the host sends.</source>
        <translation>某个字段在打包结构体中的位置与它在 Host 侧所发字节中的位置不同。</translation>
    </message>
    <message>
        <source>A file has neither evidence of a channel nor a __global__ function.</source>
        <translation>文件中既没有通道的证据，也没有 __global__ 函数。</translation>
    </message>
    <message>
        <source>A file of the bytes, text or binary</source>
        <translation>存放字节的文件，文本或二进制均可</translation>
    </message>
    <message>
        <source>A file, or the project&apos;s settings, cannot be read or is past a limit.</source>
        <translation>文件或项目设置无法读取，或超过了上限。</translation>
    </message>
    <message>
        <source>A float is stored in an integer field of the tiling data.</source>
        <translation>浮点数被存入 Tiling 数据的整数字段。</translation>
    </message>
    <message>
        <source>A folder to search for includes</source>
        <translation>搜索头文件的文件夹</translation>
    </message>
    <message>
        <source>A format does not exist.</source>
        <translation>格式不存在。</translation>
    </message>
    <message>
        <source>A framework tiles all calls of an operator in one process, so a global or static that one call sets is still set in the next.</source>
        <translation>框架在同一个进程中切分一个算子的所有调用，所以一次调用设置的全局或静态变量在下一次调用时仍然保留。</translation>
    </message>
    <message>
        <source>A graph cannot then tell the shapes of its outputs, unless the installed CANN has an operator of the same type.</source>
        <translation>这样图就无法得知其输出的形状，除非已安装的 CANN 中有同类型的算子。</translation>
    </message>
    <message>
        <source>A graph never chooses that binary. Either the definition lacks a dtype that the kernel serves, or the entry is left over. It is a note where only optional ports differ, or formats such as ND and NCHW.</source>
        <translation>图永远不会选中这个二进制。要么算子定义缺少 Kernel 支持的某个数据类型，要么这个条目是多余的。如果只是可选端口不同，或只是 ND 与 NCHW 这类格式不同，则为提示。</translation>
    </message>
    <message>
        <source>A header or a folder cannot be read.</source>
        <translation>头文件或文件夹无法读取。</translation>
    </message>
    <message>
        <source>A header that the compiler includes before the kernel</source>
        <translation>编译器在 Kernel 之前包含的头文件</translation>
    </message>
    <message>
        <source>A kernel is declared vector only, and uses a cube API.</source>
        <translation>Kernel 声明为仅使用 Vector，却调用了 Cube API。</translation>
    </message>
    <message>
        <source>A kernel source, or any path in an operator</source>
        <translation>Kernel 源文件，或算子中的任意路径</translation>
    </message>
    <message>
        <source>A kernel&apos;s source or object file, a folder, or any path in an operator</source>
        <translation>Kernel 的源文件或目标文件、文件夹，或算子中的任意路径</translation>
    </message>
    <message>
        <source>A key is not known.</source>
        <translation>使用了未知的键。</translation>
    </message>
    <message>
        <source>A key that names the kernel&apos;s library, file or function has no value.</source>
        <translation>指定 Kernel 的库、文件或函数的键没有值。</translation>
    </message>
    <message>
        <source>A language server on standard input and output, to run beside clangd. It reports what
&apos;opwright check&apos; does for the operator of each open file, unsaved text included, and
completes and explains ini files and definitions. It runs none of your code.

As the protocol asks, it exits with 1 if the editor leaves without shutting it down.</source>
        <translation>通过标准输入输出通信的语言服务器，可与 clangd 同时运行。它对每个已打开文件所属的算子
报告与“opwright check”相同的结果（包括未保存的文本），并为 ini 文件和算子定义提供
补全和说明。它不运行你的任何代码。

按照协议，如果编辑器没有关闭它就退出，它的退出码为 1。</translation>
    </message>
    <message>
        <source>A library is at a different commit than the operator&apos;s tree requires.</source>
        <translation>库所在的提交与算子仓库要求的不同。</translation>
    </message>
    <message>
        <source>A line is neither a header, a setting nor a comment.</source>
        <translation>某一行既不是节头，也不是设置或注释。</translation>
    </message>
    <message>
        <source>A line of a file of cases cannot be read or tiled.</source>
        <translation>用例文件中的某一行无法读取或无法切分。</translation>
    </message>
    <message>
        <source>A list of a definition contains a name that is not a valid dtype or format.</source>
        <translation>算子定义的列表中有一个名字不是数据类型或格式。</translation>
    </message>
    <message>
        <source>A list of dtypes, formats or attributes has spaces or line breaks between its items.</source>
        <translation>数据类型、格式或属性列表的各项之间有空格或换行。</translation>
    </message>
    <message>
        <source>A listed attribute has no `type`, or an unknown one.</source>
        <translation>已列出的属性没有 `type`，或其类型未知。</translation>
    </message>
    <message>
        <source>A listed attribute has no `value`, or `attr.list` is empty.</source>
        <translation>已列出的属性没有 `value`，或 `attr.list` 为空。</translation>
    </message>
    <message>
        <source>A macro to define</source>
        <translation>要定义的宏</translation>
    </message>
    <message>
        <source>A math call without a scratch argument uses the UB above the last buffer. On a 910B, `Select` in modes 1 and 2 uses the last 8 KiB.</source>
        <translation>不带临时空间参数的数学调用会使用最后一个缓冲区之上的 UB。在 910B 上，模式 1 和 2 的 `Select` 使用最后 8 KiB。</translation>
    </message>
    <message>
        <source>A name or value has bytes that are not UTF-8.</source>
        <translation>名称或值中有不是 UTF-8 的字节。</translation>
    </message>
    <message>
        <source>A name or value holds a NUL, another control character or a zero-width character.</source>
        <translation>名称或值中有 NUL、其他控制字符或零宽字符。</translation>
    </message>
    <message>
        <source>A name to treat as an undefined macro</source>
        <translation>视为未定义宏的名字</translation>
    </message>
    <message>
        <source>A nested plain struct would change if it were packed to 8 bytes.</source>
        <translation>嵌套的普通结构体如果按 8 字节打包，布局会改变。</translation>
    </message>
    <message>
        <source>A part of a definition cannot be read without running it.</source>
        <translation>算子定义的一部分必须运行才能读出。</translation>
    </message>
    <message>
        <source>A platform ini of a CANN install, in place of --soc</source>
        <translation>CANN 安装目录中的平台 ini，用来代替 --soc</translation>
    </message>
    <message>
        <source>A port is `required`, `optional` or `dynamic`, and an attribute one of the first two. The vendor&apos;s script fails the build otherwise.</source>
        <translation>端口是 `required`、`optional` 或 `dynamic`，属性是前两者之一。否则官方脚本会使构建失败。</translation>
    </message>
    <message>
        <source>A port is also looked up by name, which finds only one of them. An output may share its name with an input: that marks an update in place.</source>
        <translation>端口也会按名称查找，而那样只能找到其中一个。输出可以与输入同名：这表示原地更新。</translation>
    </message>
    <message>
        <source>A port&apos;s `dtype`, `format` and `unknownshape_format` differ in length.</source>
        <translation>端口的 `dtype`、`format` 和 `unknownshape_format` 长度不一致。</translation>
    </message>
    <message>
        <source>A project that uses such a release of the script fails to build. CANN&apos;s own catalogues use words that its script refuses. Each word is reported once per file.</source>
        <translation>如果项目中的脚本副本是这样的版本，构建就会失败。CANN 自带的算子目录也使用了其脚本会拒绝的词。每个词在一个文件中只提示一次。</translation>
    </message>
    <message>
        <source>A range is KNOB=FROM:TO[:STEP] and includes both ends. A knob is ub, cores, axis0 (an axis
of the first input, which the same axis of other tensors follows), input1.axis0 (an axis of
one input alone) or attr.NAME. Axes joined by + are tied, and always have the same size:
input0.axis1+input1.axis0=1:64. A float attribute takes decimals: attr.alpha=0:1:0.05.
Without --over, the axis written as a letter (Nx3x1024) runs from 1 to 4096, or else the
longest axis is swept around its value. Without --dtype or --lines, there is a line for
each dtype.

The measures of Cross are tiles and blockDim, the default, and tileDataNum, ubUse,
balance, coreUse, busiestCore, ubBytes, intervalNum, loopTimes, tilingKey and workspace.
Those of your operator are blockDim, tilingKey, workspace, tilingBytes and the fields of
its tiling structs. A case has no value for a field that its own struct lacks. The measures
tiles, ubUse, ubBytes and coverage run your kernel on every case, as --kernel does.

Text sums up each line, says where its findings are, and why its first untiled case failed.
CSV has a row for each case: line, the swept values, the measures, and under hazards the
rules that it breaks. JSON has function, axes, hostOnly, keys (key, arguments) where tiling
keys have template arguments, and lines, each line with label, hazards (rule, severity,
cases, first, last, message) and cases. SARIF has one finding for each rule on each line.
A case that cannot be tiled, also by a crash, has no numbers and breaks the rule no-plan.
Integers have all their digits in every format.</source>
        <translation>范围写作 KNOB=FROM:TO[:STEP]，包含两端。KNOB 可以是 ub、cores、axis0（第一个输入的轴，
其他张量的同一个轴会随之变化）、input1.axis0（只改变某一个输入的轴）或 attr.NAME。
用 + 连接的轴会联动，大小始终相同：input0.axis1+input1.axis0=1:64。
浮点属性可以用小数：attr.alpha=0:1:0.05。
不给 --over 时，用字母表示的轴（Nx3x1024）从 1 扫描到 4096；没有这样的轴，就在最长轴的
取值附近扫描。不给 --dtype 或 --lines 时，每种数据类型一条曲线。

Cross 的指标有 tiles 和 blockDim（默认），以及 tileDataNum、ubUse、balance、coreUse、
busiestCore、ubBytes、intervalNum、loopTimes、tilingKey 和 workspace。
你的算子的指标有 blockDim、tilingKey、workspace、tilingBytes 及其 Tiling 结构体的字段。
用例自己的结构体中没有的字段没有值。指标 tiles、ubUse、ubBytes 和 coverage 会像
--kernel 一样在每个用例上运行你的 Kernel。

文本输出汇总每条曲线，说明检查结果的位置，以及第一个未切分用例失败的原因。
CSV 每个用例一行：line、扫描的值、各指标，hazards 列是它违反的规则。
JSON 包含 function、axes、hostOnly、keys（key、arguments，当 Tiling Key 有模板参数时）
和 lines；每条曲线包含 label、hazards（rule、severity、cases、first、last、message）
和 cases。SARIF 对每条曲线的每条规则给出一项结果。
无法切分（包括崩溃）的用例没有数值，并违反规则 no-plan。
在所有格式中，整数都保留全部位数。</translation>
    </message>
    <message>
        <source>A required key is missing.</source>
        <translation>缺少必需的键。</translation>
    </message>
    <message>
        <source>A row that Cross copies does not end on a multiple of 32 bytes.</source>
        <translation>Cross 搬运的某一行没有在 32 字节的整数倍处结束。</translation>
    </message>
    <message>
        <source>A row that Cross copies is shorter than 32 bytes.</source>
        <translation>Cross 搬运的某一行短于 32 字节。</translation>
    </message>
    <message>
        <source>A setting comes before the first header.</source>
        <translation>第一个节头之上有设置。</translation>
    </message>
    <message>
        <source>A simplified-key file has no section for the operator that its file name gives.</source>
        <translation>Simplified Key 文件中没有其文件名所指算子的节。</translation>
    </message>
    <message>
        <source>A size in the tiling data wraps around for a large tensor.</source>
        <translation>张量很大时，Tiling 数据中的某个大小会回绕。</translation>
    </message>
    <message>
        <source>A struct for the generated header has two fields of one name.</source>
        <translation>用于生成头文件的结构体有两个同名字段。</translation>
    </message>
    <message>
        <source>A type, constant, include, macro, pragma or attribute could move fields, so no size is guessed. It is a note for a struct that is not tiling data, and for a template&apos;s parameter.</source>
        <translation>某个类型、常量、include、宏、pragma 或属性可能使字段移位，所以不猜测大小。对于不是 Tiling 数据的结构体和模板参数，这是提示。</translation>
    </message>
    <message>
        <source>A unit test of the tiling function gives no case.</source>
        <translation>Tiling 函数的某个单元测试没有给出用例。</translation>
    </message>
    <message>
        <source>A unit test&apos;s copy of a struct has a field at another offset or size than the host&apos;s.</source>
        <translation>单元测试中的结构体副本有字段的偏移或大小与 Host 侧不同。</translation>
    </message>
    <message>
        <source>A value is not among those that its key takes.</source>
        <translation>值不在该键允许的范围内。</translation>
    </message>
    <message>
        <source>A value should be a whole number and is not, or lies outside its range.</source>
        <translation>值应为整数却不是，或超出了范围。</translation>
    </message>
    <message>
        <source>A value that is not declared, or a combination outside every ASCENDC_TPL_ARGS_SEL, has no kernel, so the launch fails. It is a warning where every output is empty, since generated aclnn code does not run the operator then.</source>
        <translation>未声明的值，或不在任何 ASCENDC_TPL_ARGS_SEL 中的组合，没有对应的 Kernel，所以启动会失败。所有输出都为空时这是警告，因为此时自动生成的 aclnn 代码不会运行该算子。</translation>
    </message>
    <message>
        <source>A vector operand, or the UB side of a copy, does not start on a 32-byte block.</source>
        <translation>矢量操作数或搬运的 UB 一侧没有从 32 字节块的边界开始。</translation>
    </message>
    <message>
        <source>A whole case, as in a saved session</source>
        <translation>完整的用例，写法与保存的会话相同</translation>
    </message>
    <message>
        <source>A write damages the next buffer. A read is a warning, since the extra lanes are often computed and then dropped.</source>
        <translation>写入会破坏下一个缓冲区。读取只是警告，因为多出的元素常常算完就被丢弃。</translation>
    </message>
    <message>
        <source>A wrong folder or pattern would otherwise empty the header that kernels include.</source>
        <translation>否则，文件夹或模式写错就会清空 Kernel 所包含的头文件。</translation>
    </message>
    <message>
        <source>AICPU files have `True` and `False`, AI Core files `true` and `false`. It is an error in the flags on which every AI Core script fails the build: `dynamicFormat`, `dynamicRankSupport`, `dynamicShapeSupport`, `heavyOp`, `needCheckSupport` and `precision_reduce`. It is a warning in other keys, and in the two operators that have this mistake in CANN 8.1 itself.</source>
        <translation>AICPU 文件使用 `True` 和 `False`，AI Core 文件使用 `true` 和 `false`。对于会让所有 AI Core 脚本构建失败的标志，这是错误：`dynamicFormat`、`dynamicRankSupport`、`dynamicShapeSupport`、`heavyOp`、`needCheckSupport` 和 `precision_reduce`。对于其他键，以及 CANN 8.1 自身就这样写的两个算子，这是警告。</translation>
    </message>
    <message>
        <source>The channel is inferred from API use instead, which cannot distinguish cube from mix.</source>
        <translation>此时改由 API 使用情况判断，而它无法区分 cube 和 mix。</translation>
    </message>
    <message>
        <source>Add &quot;format_match_mode&quot;: &quot;FormatAgnostic&quot; to each port, unless the aclnn function relabels its tensors.</source>
        <translation>给每个端口加上 &quot;format_match_mode&quot;: &quot;FormatAgnostic&quot;，除非 aclnn 函数会重新标记张量的格式。</translation>
    </message>
    <message>
        <source>Add KERNEL_TASK_TYPE for the key, or KERNEL_TASK_TYPE_DEFAULT.</source>
        <translation>为该 Key 添加 KERNEL_TASK_TYPE，或添加 KERNEL_TASK_TYPE_DEFAULT。</translation>
    </message>
    <message>
        <source>Add ValueDepend(REQUIRED) to the input, or name it in TilingInputsDataDependency.</source>
        <translation>给该输入加上 ValueDepend(REQUIRED)，或把它写入 TilingInputsDataDependency。</translation>
    </message>
    <message>
        <source>Add `.ValueDepend(REQUIRED)` or `.ValueDepend(OPTIONAL)` to the input, or read the values in the kernel.</source>
        <translation>给该输入加上 `.ValueDepend(REQUIRED)` 或 `.ValueDepend(OPTIONAL)`，或改在 Kernel 中读取这些值。</translation>
    </message>
    <message>
        <source>Add `attr_NAME.value=all`, or remove the empty list.</source>
        <translation>添加 `attr_NAME.value=all`，或删除空列表。</translation>
    </message>
    <message>
        <source>Add `opInfo.opKernelLib` and the keys that it needs.</source>
        <translation>添加 `opInfo.opKernelLib` 及其配套的键。</translation>
    </message>
    <message>
        <source>Add an entry for it, or take it out of the definition. Without a binary.json, the build makes one binary for each combination.</source>
        <translation>为它添加条目，或把它从算子定义中删除。没有 binary.json 时，构建会为每个组合生成一个二进制。</translation>
    </message>
    <message>
        <source>Add an operator, or remove the file.</source>
        <translation>添加一个算子，或删除该文件。</translation>
    </message>
    <message>
        <source>Add the branch or the selection, or let the tiling function choose a key that exists.</source>
        <translation>添加该分支或选择项，或让 Tiling 函数选择已有的 Key。</translation>
    </message>
    <message>
        <source>Add the branch, or choose a key that the kernel has.</source>
        <translation>添加该分支，或选择 Kernel 已有的 Key。</translation>
    </message>
    <message>
        <source>Add the chip, or rename or delete the folder.</source>
        <translation>添加该芯片，或者重命名或删除该文件夹。</translation>
    </message>
    <message>
        <source>Add the combination to the definition, or delete the entry.</source>
        <translation>把该组合添加到算子定义，或删除该条目。</translation>
    </message>
    <message>
        <source>Add the key.</source>
        <translation>添加该键。</translation>
    </message>
    <message>
        <source>Add the missing #if or #endif, or correct the condition.</source>
        <translation>补上缺少的 #if 或 #endif，或改正条件。</translation>
    </message>
    <message>
        <source>AddConfig does not name a known chip family.</source>
        <translation>AddConfig 给出的不是芯片系列。</translation>
    </message>
    <message>
        <source>After --, options for the vendor&apos;s compiler</source>
        <translation>-- 之后是传给官方编译器的选项</translation>
    </message>
    <message>
        <source>Also print the source of a smaller field order</source>
        <translation>同时输出更省空间的字段顺序的源码</translation>
    </message>
    <message>
        <source>An AI Core file has a comment, or text after a header.</source>
        <translation>AI Core 文件中有注释，或节头之后有文本。</translation>
    </message>
    <message>
        <source>An AI Core line is indented, or has a space beside its `=`.</source>
        <translation>AI Core 文件的某一行有缩进，或其 `=` 旁有空格。</translation>
    </message>
    <message>
        <source>An AICPU key begins with something other than `opInfo` or a numbered port.</source>
        <translation>AICPU 的键既不以 `opInfo` 也不以带编号的端口开头。</translation>
    </message>
    <message>
        <source>An AICPU key has no dot, or more than one.</source>
        <translation>AICPU 的键没有点号，或有不止一个点号。</translation>
    </message>
    <message>
        <source>An AICPU operator has no `opInfo` key.</source>
        <translation>AICPU 算子没有 `opInfo` 键。</translation>
    </message>
    <message>
        <source>An AICPU port has a key other than `name`, `type` or `format`.</source>
        <translation>AICPU 端口有 `name`、`type` 和 `format` 之外的键。</translation>
    </message>
    <message>
        <source>An attribute is defined but missing from `attr.list`, or is listed twice.</source>
        <translation>属性已定义却不在 `attr.list` 中，或被列出两次。</translation>
    </message>
    <message>
        <source>An attribute is read as a type that differs from its declared type.</source>
        <translation>读取属性时所用的类型与声明的不同。</translation>
    </message>
    <message>
        <source>An included file exists but cannot be read.</source>
        <translation>被包含的文件存在，但无法读取。</translation>
    </message>
    <message>
        <source>An included header is not found.</source>
        <translation>找不到被包含的头文件。</translation>
    </message>
    <message>
        <source>An indented key or header becomes part of the value above it.</source>
        <translation>缩进的键或节头会成为上一个值的一部分。</translation>
    </message>
    <message>
        <source>An input is read by its position although it, or one before it, is optional.</source>
        <translation>按位置读取某个输入，但它或它之前的某个输入是可选的。</translation>
    </message>
    <message>
        <source>A Chinese input method that is left on types `，` for `,` and `＝` for `=`. They look alike, but every reader of the file treats them as different characters. It is an error in a line whose value the AI Core script checks, and a warning elsewhere.</source>
        <translation>没有关闭输入法时，`,` 会打成 `，`，`=` 会打成 `＝`。它们看起来相似，但没有程序会把它们当作同一个字符。如果 AI Core 脚本会检查该行的值，这是错误，否则是警告。</translation>
    </message>
    <message>
        <source>An input, as in x:float16,float32</source>
        <translation>输入，形如 x:float16,float32</translation>
    </message>
    <message>
        <source>An object was not built for the chosen SoC.</source>
        <translation>目标文件不是为所选 SoC 构建的。</translation>
    </message>
    <message>
        <source>An object&apos;s instructions use a unit that its records leave out.</source>
        <translation>目标文件的指令使用了其记录中没有提到的单元。</translation>
    </message>
    <message>
        <source>An operator describes no input and no output.</source>
        <translation>算子没有描述任何输入和输出。</translation>
    </message>
    <message>
        <source>An operator has the same key twice.</source>
        <translation>算子中同一个键出现两次。</translation>
    </message>
    <message>
        <source>An operator is defined again, in the same file or in a later file of one conversion.</source>
        <translation>算子在同一文件或同一次转换的后续文件中被再次定义。</translation>
    </message>
    <message>
        <source>An operator registers no shape inference.</source>
        <translation>算子没有注册形状推导。</translation>
    </message>
    <message>
        <source>An operator&apos;s files need a definition, and none is registered.</source>
        <translation>算子的文件需要算子定义，但没有注册任何定义。</translation>
    </message>
    <message>
        <source>An operator&apos;s folder</source>
        <translation>算子的文件夹</translation>
    </message>
    <message>
        <source>An operator&apos;s folder, or a tree of them</source>
        <translation>算子的文件夹，或包含多个算子的目录树</translation>
    </message>
    <message>
        <source>An operator&apos;s name has characters that no operator type has.</source>
        <translation>算子名中有算子类型不该有的字符。</translation>
    </message>
    <message>
        <source>An operator, any path in one, or a tree</source>
        <translation>算子、算子中的任意路径，或目录树</translation>
    </message>
    <message>
        <source>An output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>An output differs from the case&apos;s `expectFile`.</source>
        <translation>某个输出与用例的 `expectFile` 不同。</translation>
    </message>
    <message>
        <source>Another order of its fields would make a struct smaller.</source>
        <translation>换一种字段顺序可以让结构体更小。</translation>
    </message>
    <message>
        <source>Apply every fix, guessed spellings and removed comments too</source>
        <translation>应用所有修复，包括猜测的拼写和删除注释</translation>
    </message>
    <message>
        <source>Apply the safe fixes in place</source>
        <translation>就地应用安全的修复</translation>
    </message>
    <message>
        <source>As 8x3x1024, 8,3,1024, [8, 3, 1024] or (8, 3, 1024)</source>
        <translation>形如 8x3x1024、8,3,1024、[8, 3, 1024] 或 (8, 3, 1024)</translation>
    </message>
    <message>
        <source>As axis0=1:4096, attr.dim=0:3 or ub=16K:256K:1K; twice for a map</source>
        <translation>形如 axis0=1:4096、attr.dim=0:3 或 ub=16K:256K:1K；给两次可得到热力图</translation>
    </message>
    <message>
        <source>Attributes are matched by position and type, as on a device, and a missing tensor is a null pointer. The case still runs as written, since unit tests contain such cases on purpose.</source>
        <translation>与设备上一样，属性按位置和类型读取，缺少的张量是空指针。用例仍按原样运行，因为单元测试中有些用例是故意这样写的。</translation>
    </message>
    <message>
        <source>Beyond the allocator&apos;s padding lie other tensors, which the kernel then damages without any sign. It is a warning where the length was only rounded up to 256 or 512 bytes.</source>
        <translation>分配器的填充之外是其他张量，Kernel 会毫无迹象地破坏它们。如果长度只是被向上取整到 256 或 512 字节，这是警告。</translation>
    </message>
    <message>
        <source>Both of the vendor&apos;s scripts crash on it. Often a port was copied and kept its number.</source>
        <translation>两个官方脚本遇到它都会崩溃。常见原因是复制端口后没有改编号。</translation>
    </message>
    <message>
        <source>Build your operator&apos;s tiling function without the SDK, and run it on cases.</source>
        <translation>不用 SDK 构建你的算子的 Tiling 函数，并在用例上运行它。</translation>
    </message>
    <message>
        <source>Built-in Cross is given a tensor with no elements.</source>
        <translation>传给内置 Cross 的张量没有元素。</translation>
    </message>
    <message>
        <source>Bytes of the UB that nothing wrote reach an output.</source>
        <translation>UB 中从未写过的字节进入了输出。</translation>
    </message>
    <message>
        <source>Call `InitBuffer` or `SetGlobalBuffer`, and assign each `LocalTensor`, on every path that uses it.</source>
        <translation>在每条用到它的路径上，都调用 `InitBuffer` 或 `SetGlobalBuffer`，并给每个 `LocalTensor` 赋值。</translation>
    </message>
    <message>
        <source>Call `SaveToBuffer` with the data and capacity of `GetRawTilingData()`, and then `SetDataSize`.</source>
        <translation>用 `GetRawTilingData()` 的数据和容量调用 `SaveToBuffer`，然后调用 `SetDataSize`。</translation>
    </message>
    <message>
        <source>Call `SetAtomicNone()` after the last copy that is to be atomic.</source>
        <translation>在最后一次需要原子操作的搬运之后调用 `SetAtomicNone()`。</translation>
    </message>
    <message>
        <source>Call `SetAtomicNone` after the last atomic copy.</source>
        <translation>在最后一次原子搬运之后调用 `SetAtomicNone`。</translation>
    </message>
    <message>
        <source>Call `context-&gt;SetScheduleMode(1)` wherever the tiling function chooses a kernel that waits.</source>
        <translation>凡是 Tiling 函数选择了会等待的 Kernel 的地方，都调用 `context-&gt;SetScheduleMode(1)`。</translation>
    </message>
    <message>
        <source>Cast to a dtype that the instruction takes, or remove the dtype from the definition for this chip.</source>
        <translation>转换为该指令支持的数据类型，或从此芯片的算子定义中删除该数据类型。</translation>
    </message>
    <message>
        <source>Change a field, from zeros if no bytes are given, and print the bytes</source>
        <translation>修改一个字段（未给出字节时从全零开始），并输出字节</translation>
    </message>
    <message>
        <source>Change the second, or delete its item from every list.</source>
        <translation>修改第二个组合，或从每个列表中删除它那一项。</translation>
    </message>
    <message>
        <source>Has no effect; accepted because some editors pass it</source>
        <translation>不起任何作用；有些编辑器会传入它</translation>
    </message>
    <message>
        <source>Check an operator&apos;s definition, op-info, tiling and kernel against each other.</source>
        <translation>相互比对算子的定义、算子信息、Tiling 和 Kernel。</translation>
    </message>
    <message>
        <source>Check op-info files, or all of them below a folder.</source>
        <translation>检查算子信息文件，或某个文件夹下的所有此类文件。</translation>
    </message>
    <message>
        <source>Check op-info ini files and convert them to JSON.</source>
        <translation>检查算子信息 ini 文件，并转换为 JSON。</translation>
    </message>
    <message>
        <source>Check out the commit that cmake/third_party names, and name that folder with --library.</source>
        <translation>检出 cmake/third_party 指定的提交，并用 --library 指定该文件夹。</translation>
    </message>
    <message>
        <source>Check ranks, indices, divisors and pointers before using them, and refuse what the operator does not support.</source>
        <translation>使用维数、索引、除数和指针之前先检查它们，并拒绝算子不支持的输入。</translation>
    </message>
    <message>
        <source>Check that each listed difference is intended.</source>
        <translation>确认列出的每处差异都是有意的。</translation>
    </message>
    <message>
        <source>Check the files of an Ascend operator, and run its tiling and its kernel, with no SDK and no device</source>
        <translation>检查昇腾算子的文件，运行其 Tiling 和 Kernel，无需 SDK，也无需设备</translation>
    </message>
    <message>
        <source>Choose a tile size or a shape whose tile count is a multiple of the core count.</source>
        <translation>选择合适的 Tile 大小或形状，使 Tile 数是核数的整数倍。</translation>
    </message>
    <message>
        <source>Choose the chip that it was built for with --soc.</source>
        <translation>用 --soc 选择构建它时所用的芯片。</translation>
    </message>
    <message>
        <source>Choose the form with --form, and say with --offset where the input starts.</source>
        <translation>用 --form 选择形式，并用 --offset 说明输入从哪里开始。</translation>
    </message>
    <message>
        <source>Clear an accumulator with `Duplicate` before adding to it, and check that each count covers what is copied out.</source>
        <translation>累加之前先用 `Duplicate` 清零累加器，并检查每个元素个数是否覆盖了要搬出的内容。</translation>
    </message>
    <message>
        <source>Code that reads the host&apos;s bytes through the packed struct, such as a unit test&apos;s copy, gets wrong values from this field on.</source>
        <translation>通过打包结构体读取 Host 侧字节的代码（例如单元测试中的副本），从这个字段起都会得到错误的值。</translation>
    </message>
    <message>
        <source>Compare two structs, or one struct&apos;s packed and host layouts.</source>
        <translation>对比两个结构体，或一个结构体的打包布局和 Host 侧布局。</translation>
    </message>
    <message>
        <source>Compute values in every case; an input without a file is 0</source>
        <translation>在每个用例中都计算数值；没有文件的输入为 0</translation>
    </message>
    <message>
        <source>Convert op-info files to the vendor&apos;s JSON.</source>
        <translation>把算子信息文件转换为官方的 JSON。</translation>
    </message>
    <message>
        <source>Convert with `--keep-kernel-src` if the project&apos;s script keeps them.</source>
        <translation>如果项目的脚本会保留它们，请用 `--keep-kernel-src` 转换。</translation>
    </message>
    <message>
        <source>Correct it, or add it to the project&apos;s `dtypes`. `--fix` corrects letter case, and other names for the same type, such as `DT_FLOAT64` for `DT_DOUBLE`. A guessed spelling is only suggested.</source>
        <translation>改正它，或把它添加到项目的 `dtypes`。`--fix` 会修复大小写错误和同一类型的别名，例如把 `DT_FLOAT64` 改为 `DT_DOUBLE`；猜测的修复只作为建议。</translation>
    </message>
    <message>
        <source>Correct it, or add it to the project&apos;s `formats`. `--fix` corrects letter case. A guessed spelling is only suggested.</source>
        <translation>改正它，或把它添加到项目的 `formats`。`--fix` 会修复大小写错误；猜测的修复只作为建议。</translation>
    </message>
    <message>
        <source>Correct it, or add it to the project&apos;s `keys`. `--fix` corrects letter case. A guessed spelling is only suggested.</source>
        <translation>改正它，或把它添加到项目的 `keys`。`--fix` 会修复只有大小写不同的键；其他猜测只作为建议。</translation>
    </message>
    <message>
        <source>Correct it, or add it to the project&apos;s `values`. `--fix` corrects letter case.</source>
        <translation>改正它，或把它添加到项目的 `values`。`--fix` 会修复只有大小写不同的值。</translation>
    </message>
    <message>
        <source>Correct the declaration that the message names.</source>
        <translation>改正消息中指出的声明。</translation>
    </message>
    <message>
        <source>Correct the declared kernel type, and build again.</source>
        <translation>改正声明的 Kernel 类型，然后重新构建。</translation>
    </message>
    <message>
        <source>Correct the default or the type.</source>
        <translation>改正默认值或类型。</translation>
    </message>
    <message>
        <source>Correct the file at the place shown.</source>
        <translation>在所示位置改正该文件。</translation>
    </message>
    <message>
        <source>Correct the folder, or give --pattern.</source>
        <translation>改正文件夹，或给出 --pattern。</translation>
    </message>
    <message>
        <source>Correct the index, or declare the attribute.</source>
        <translation>改正索引，或声明该属性。</translation>
    </message>
    <message>
        <source>Correct the index, or declare the port.</source>
        <translation>改正索引，或声明该端口。</translation>
    </message>
    <message>
        <source>Correct the line. The message says what is wrong with it.</source>
        <translation>改正这一行。消息中说明了哪里不对。</translation>
    </message>
    <message>
        <source>Correct the name, or add the field and set it on the host.</source>
        <translation>改正名称，或添加该字段并在 Host 侧设置它。</translation>
    </message>
    <message>
        <source>Cross computes the case without the vector unit.</source>
        <translation>Cross 计算此用例时没有使用矢量单元。</translation>
    </message>
    <message>
        <source>Cross has fewer tiles than the chip has cores.</source>
        <translation>Cross 的 Tile 数少于芯片的核数。</translation>
    </message>
    <message>
        <source>Cross takes float32, float16, int32, int16, int8 and uint8. A case with findings is still
tiled, and exits with 0 unless --strict is given.

JSON: the case (shape, dim, dtype, ub, cores); intervalNum, loopTimes, tileDataNum,
blockDim, tilingKey, workspace, tiles, ubBytes, limiter, busiestCore, tilingData;
hazards, each with rule, severity, message and advice; suggestion, which is null where no
tile fits; and on request steps and simulation.

--cases reads the columns shape, dim, dtype and optionally ub, cores and soc, and writes
CSV with the results appended, or JSON as {&quot;cases&quot;:[...]}. If a row is bad, it reports
the line and writes nothing. SARIF has the findings, each at its row.</source>
        <translation>Cross 支持 float32、float16、int32、int16、int8 和 uint8。有检查结果的用例仍会被切分，
除非给出 --strict，否则退出码为 0。

JSON：用例（shape、dim、dtype、ub、cores）；intervalNum、loopTimes、tileDataNum、
blockDim、tilingKey、workspace、tiles、ubBytes、limiter、busiestCore、tilingData；
hazards，每项包含 rule、severity、message 和 advice；suggestion，没有 Tile 放得下时为 null；
以及按需给出的 steps 和 simulation。

--cases 读取 shape、dim、dtype 列以及可选的 ub、cores 和 soc 列，输出附加了结果的 CSV，
或形如 {&quot;cases&quot;:[...]} 的 JSON。如果某一行有误，它会报告行号，并且不写出任何内容。
SARIF 给出各项检查结果及其所在的行。</translation>
    </message>
    <message>
        <source>Declare a type with a cube core, such as KERNEL_TYPE_MIX_AIC_1_2.</source>
        <translation>声明带 Cube 核的类型，例如 KERNEL_TYPE_MIX_AIC_1_2。</translation>
    </message>
    <message>
        <source>Declare and select the combination, or do not choose it.</source>
        <translation>声明并选中该组合，或者不要选择它。</translation>
    </message>
    <message>
        <source>Declare the attribute with Attr.</source>
        <translation>用 Attr 声明该属性。</translation>
    </message>
    <message>
        <source>Define it with the tiling macros, or without its own packing, alignment or unnamed members.</source>
        <translation>用 Tiling 宏定义它，或去掉它自己的打包、对齐和匿名成员。</translation>
    </message>
    <message>
        <source>Define the attribute, or take it off the list.</source>
        <translation>定义该属性，或把它从列表中删除。</translation>
    </message>
    <message>
        <source>Describe the case with a TilingContextPara, or write it as a line of JSON for &apos;opwright tile&apos;.</source>
        <translation>用 TilingContextPara 描述该用例，或把它写成一行 JSON 交给“opwright tile”。</translation>
    </message>
    <message>
        <source>Describe the ports, if the operator has any.</source>
        <translation>如果算子有端口，请描述它们。</translation>
    </message>
    <message>
        <source>Each core writes its whole copy of the line back, and so can undo what the other wrote.</source>
        <translation>每个核都会把自己那份 Cache Line 整个写回，因此可能抹掉另一个核写入的内容。</translation>
    </message>
    <message>
        <source>Either AddConfig was forgotten, or the folder is misnamed or left over.</source>
        <translation>要么忘了 AddConfig，要么文件夹的名字写错了或是多余的。</translation>
    </message>
    <message>
        <source>Either core may come last, so the result can differ from run to run. A copy that is rounded up to 32 bytes often reaches into the next core&apos;s share.</source>
        <translation>哪个核后写都有可能，所以每次运行的结果可能不同。向上取整到 32 字节的搬运常常会进入下一个核的部分。</translation>
    </message>
    <message>
        <source>Either the operator has changed, or the case or the unit test that it came from is out of date.</source>
        <translation>要么算子变了，要么该用例或它所出自的单元测试已经过时。</translation>
    </message>
    <message>
        <source>Every copy is padded to 32 bytes, so much of what is moved is not used.</source>
        <translation>每次搬运都会填充到 32 字节，所以搬运的内容有很多没有用上。</translation>
    </message>
    <message>
        <source>Everything between the first `[` and the last `]` is the name, spaces included, so the runtime does not find the operator.</source>
        <translation>第一个 `[` 和最后一个 `]` 之间的所有内容（包括空格）都算作名称，所以运行时找不到该算子。</translation>
    </message>
    <message>
        <source>Exit with 1 on warnings too</source>
        <translation>有警告时退出码也为 1</translation>
    </message>
    <message>
        <source>Exit with 1 if a case changed, or a chip was not compared on a tiled case</source>
        <translation>有用例发生变化，或某个芯片没有在已切分的用例上对比时，退出码为 1</translation>
    </message>
    <message>
        <source>Exit with 1 if a case differs from its expect, or has an unknown member</source>
        <translation>用例与其 expect 不同，或含有未知成员时，退出码为 1</translation>
    </message>
    <message>
        <source>Exit with 1 if a finding is an error</source>
        <translation>有错误时退出码为 1</translation>
    </message>
    <message>
        <source>Exit with 1 if the layouts differ</source>
        <translation>布局不同时退出码为 1</translation>
    </message>
    <message>
        <source>Fail if a case has an error or a warning</source>
        <translation>有用例出现错误或警告时失败</translation>
    </message>
    <message>
        <source>Fields are matched by name and shown as offset+size, and the first that moved is marked.
With neither OTHER nor --with, the left side is the struct&apos;s packed layout. In a folder,
a struct outside its unit tests comes before their copies.

JSON: {&quot;left&quot;, &quot;right&quot;, &quot;identical&quot;, &quot;firstMoved&quot;, &quot;fields&quot;: [{&quot;name&quot;, &quot;change&quot;,
&quot;left&quot;, &quot;right&quot;}]}. A change is same, moved, resized, retyped, only-left or only-right.</source>
        <translation>字段按名称匹配，显示为“偏移+大小”，第一个移位的字段会被标出。
既不给 OTHER 也不给 --with 时，左侧是该结构体的打包布局。在文件夹中，
单元测试之外的结构体优先于测试中的副本。

JSON：{&quot;left&quot;, &quot;right&quot;, &quot;identical&quot;, &quot;firstMoved&quot;, &quot;fields&quot;: [{&quot;name&quot;, &quot;change&quot;,
&quot;left&quot;, &quot;right&quot;}]}。change 的取值为 same、moved、resized、retyped、only-left 或 only-right。</translation>
    </message>
    <message>
        <source>Files, operators or trees</source>
        <translation>文件、算子或代码树</translation>
    </message>
    <message>
        <source>Files, operators or trees; the current folder by default</source>
        <translation>文件、算子或代码树；不给出时为当前目录</translation>
    </message>
    <message>
        <source>Fill the tiling data through GetTilingData or SaveToBuffer, with a struct that a header of the operator defines.</source>
        <translation>通过 GetTilingData 或 SaveToBuffer 填写 Tiling 数据，所用结构体应由算子的头文件定义。</translation>
    </message>
    <message>
        <source>Fix the line that the finding names. If it is right, put your own code in its place under `#ifdef OPWRIGHT_STANDIN`, or trace a smaller case.</source>
        <translation>修复检查结果指出的那一行。如果该行没有问题，请在 `#ifdef OPWRIGHT_STANDIN` 下用自己的代码代替它，或跟踪一个更小的用例。</translation>
    </message>
    <message>
        <source>Fix the line. Put code that only the SDK can build under #ifndef OPWRIGHT_STANDIN.</source>
        <translation>修复该行。只有 SDK 才能编译的代码可以放在 #ifndef OPWRIGHT_STANDIN 下。</translation>
    </message>
    <message>
        <source>Fix the operator, or write the new result into the case or the test.</source>
        <translation>修复算子，或把新结果写入用例或测试。</translation>
    </message>
    <message>
        <source>Follow or To names an input that the definition does not have.</source>
        <translation>Follow 或 To 指向了算子定义中没有的输入。</translation>
    </message>
    <message>
        <source>For each run of the compiler</source>
        <translation>用于每次运行编译器</translation>
    </message>
    <message>
        <source>GET_TPL_TILING_KEY was given values for which no kernel is built.</source>
        <translation>传给 GET_TPL_TILING_KEY 的值没有对应的 Kernel 被编译。</translation>
    </message>
    <message>
        <source>Generate the packed C++ header for a folder&apos;s macro tiling structs.</source>
        <translation>为目录中用宏定义的 Tiling 结构体生成紧凑排列的 C++ 头文件。</translation>
    </message>
    <message>
        <source>Give a valid case with --case, or under &quot;cases&quot; in .opwright.json. Let the tiling function refuse shapes that do not match each other.</source>
        <translation>用 --case 或 .opwright.json 中的 &quot;cases&quot; 给出正确的用例。让 Tiling 函数拒绝互不匹配的形状。</translation>
    </message>
    <message>
        <source>Give each core its own bytes and copy tails with `DataCopyPad`, or use an atomic mode or `SyncAll`.</source>
        <translation>让每个核只写自己的字节，并用 `DataCopyPad` 搬运尾块；或者使用原子模式或 `SyncAll`。</translation>
    </message>
    <message>
        <source>Give each dtype its format. The window&apos;s Ports view shows where a list ends.</source>
        <translation>为每个数据类型给出对应的格式。窗口中的“输入输出”视图会显示列表在哪里结束。</translation>
    </message>
    <message>
        <source>Give each entry a name of its own.</source>
        <translation>为每个条目取不同的名字。</translation>
    </message>
    <message>
        <source>Give each its name from the operator&apos;s prototype.</source>
        <translation>按算子原型为它们分别命名。</translation>
    </message>
    <message>
        <source>Give every list one item for each combination. --fix does that for a list that repeats one format, where all dtype lists agree.</source>
        <translation>让每个列表对每种组合都有一项。如果列表只是重复同一种格式，且所有数据类型列表长度一致，--fix 会自动补齐。</translation>
    </message>
    <message>
        <source>Give it read permission, and save headers as UTF-8.</source>
        <translation>赋予它读权限，并把头文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>Give one of the types that `attr_NAME.type` takes. `--fix` corrects letter case.</source>
        <translation>给出 `attr_NAME.type` 允许的类型之一。仅大小写不同时，`--fix` 会修复。</translation>
    </message>
    <message>
        <source>Give the attributes in the order and types of the definition, and every required tensor.</source>
        <translation>按算子定义中的顺序和类型给出属性，并给出所有必选张量。</translation>
    </message>
    <message>
        <source>Give the chip&apos;s platform file with --platform, or fix the build.</source>
        <translation>用 --platform 给出该芯片的平台文件，或修复构建。</translation>
    </message>
    <message>
        <source>Give the column one of the names that the message lists, and put every case below the header, without a `#`.</source>
        <translation>把该列改为消息中列出的名字之一，并把所有用例放在表头下方，行首不要加 `#`。</translation>
    </message>
    <message>
        <source>Give the entry one argument for each port, in the definition&apos;s order.</source>
        <translation>按算子定义的顺序，为入口函数的每个端口各设一个参数。</translation>
    </message>
    <message>
        <source>Give the file read permission, and save it as UTF-8.</source>
        <translation>赋予文件读权限，并保存为 UTF-8。</translation>
    </message>
    <message>
        <source>Give the last tile and the last core their real lengths, and copy a tail with `DataCopyPad`.</source>
        <translation>让最后一个 Tile 和最后一个核使用实际长度，并用 `DataCopyPad` 搬运尾块。</translation>
    </message>
    <message>
        <source>Give the last tile and the last core their real lengths, and copy a tail with `DataCopyPad`. Ask for a workspace that holds all that the kernel puts there.</source>
        <translation>让最后一个 Tile 和最后一个核使用实际长度，并用 `DataCopyPad` 搬运尾块。申请的 Workspace 要能容纳 Kernel 写入的全部内容。</translation>
    </message>
    <message>
        <source>Give the name.</source>
        <translation>给出名字。</translation>
    </message>
    <message>
        <source>Give the operator shapes and attributes that it accepts.</source>
        <translation>给算子提供它能接受的形状和属性。</translation>
    </message>
    <message>
        <source>Give the port the same dtype_match_mode and format_match_mode in every entry.</source>
        <translation>让该端口在每个条目中的 dtype_match_mode 和 format_match_mode 保持一致。</translation>
    </message>
    <message>
        <source>Headers or folders</source>
        <translation>头文件或目录</translation>
    </message>
    <message>
        <source>Host code runs in the user&apos;s process and ends it. An integer division by zero crashes an x86-64 host, and gives a wrong value on ARM. It is a warning where every output is empty, since generated aclnn code does not run the operator then.</source>
        <translation>Host 侧代码运行在用户进程中，出错会使该进程结束。整数除以零在 x86-64 主机上会崩溃，在 ARM 上会得到错误的值。如果所有输出都为空则是警告，因为此时生成的 aclnn 代码不会运行算子。</translation>
    </message>
    <message>
        <source>How many changed cases to list</source>
        <translation>列出多少个有变化的用例</translation>
    </message>
    <message>
        <source>How the bytes are written</source>
        <translation>字节的书写形式</translation>
    </message>
    <message>
        <source>How to write the result</source>
        <translation>结果的输出格式</translation>
    </message>
    <message>
        <source>If a header is missing, add its folder to the project&apos;s settings. &apos;opwright probe&apos; runs the definition.</source>
        <translation>如果缺少头文件，请把它所在的目录加入项目设置。&apos;opwright probe&apos; 会实际运行算子定义。</translation>
    </message>
    <message>
        <source>If the operator should support the case, read the reason that the sweep gives for the first such case. If not, narrow the range.</source>
        <translation>如果算子应当支持该用例，请查看扫描对第一个此类用例给出的原因；否则请缩小范围。</translation>
    </message>
    <message>
        <source>In the `dtype` of an AI Core port it is an error, since the vendor&apos;s script fails the build. Elsewhere it is a warning: the operator is never chosen for the type that was meant. CANN 8.1 ships `DI_UINT16`, `T_FLOAT16` and `DT_FLOAT64`.</source>
        <translation>出现在 AI Core 端口的 `dtype` 中时是错误，因为官方脚本会使构建失败。其他位置是警告：对于本想写的类型，该算子永远不会被选中。CANN 8.1 中就有 `DI_UINT16`、`T_FLOAT16` 和 `DT_FLOAT64`。</translation>
    </message>
    <message>
        <source>In the `format` of an AI Core port it is an error, since the vendor&apos;s script fails the build. Elsewhere it is a warning: the operator is never chosen for the format that was meant.</source>
        <translation>出现在 AI Core 端口的 `format` 中时是错误，因为官方脚本会使构建失败。其他位置是警告：对于本想写的格式，该算子永远不会被选中。</translation>
    </message>
    <message>
        <source>Ini files to read, and the JSON file to write</source>
        <translation>要读取的 ini 文件，以及要写入的 JSON 文件</translation>
    </message>
    <message>
        <source>Ini files, or folders to search</source>
        <translation>ini 文件，或要搜索的目录</translation>
    </message>
    <message>
        <source>Inputs or outputs are not numbered 0, 1, 2 and so on.</source>
        <translation>输入或输出没有按 0、1、2 依次编号。</translation>
    </message>
    <message>
        <source>Install g++, or name a compiler in CXX. Set OPWRIGHT_CACHE to a folder that has room.</source>
        <translation>安装 g++，或在 CXX 中指定编译器。把 OPWRIGHT_CACHE 设为有足够空间的目录。</translation>
    </message>
    <message>
        <source>It applies every rule that needs no code to run, the ini and layout rules among them.
A path in an operator stands for the whole operator, and another folder for all below
it. Errors exit with 1.

JSON: diagnostics (file, line, column, endLine, endColumn, severity, rule, message,
related), operators, fixed, failures. SARIF is version 2.1.0, and its paths are
relative to the repository.</source>
        <translation>应用所有无需运行代码的规则，包括 ini 规则和布局规则。
算子内的路径代表整个算子，其他目录代表其下的全部内容。
有错误时退出码为 1。

JSON：diagnostics (file, line, column, endLine, endColumn, severity, rule, message,
related)、operators、fixed、failures。SARIF 版本为 2.1.0，其中的路径
相对于仓库。</translation>
    </message>
    <message>
        <source>It belongs to no operator.</source>
        <translation>它不属于任何算子。</translation>
    </message>
    <message>
        <source>It decides which of the two JSON files the operator goes to, and the vendor&apos;s script crashes on a value that Python&apos;s `strtobool` does not take.</source>
        <translation>它决定算子写入两个 JSON 文件中的哪一个；遇到 Python 的 `strtobool` 不接受的值时，官方脚本会崩溃。</translation>
    </message>
    <message>
        <source>It has a definition, shape inference, a tiling function and an elementwise kernel, in the
vendor&apos;s folder layout. The dtype lists of all ports pair up by position; a port with one
dtype has it in every combination. It prints the files&apos; paths, and replaces no file.</source>
        <translation>它包含算子定义、形状推导、Tiling 函数和逐元素 Kernel，采用官方的目录结构。
所有端口的数据类型列表按位置配对；只有一种数据类型的端口在每种组合中都使用该类型。
命令会打印各文件的路径，不会覆盖任何文件。</translation>
    </message>
    <message>
        <source>It is left out of the JSON.</source>
        <translation>它不会写入 JSON。</translation>
    </message>
    <message>
        <source>The default is parsed only when a graph leaves the attribute out, long after the build.</source>
        <translation>只有在图省略该属性时才会解析默认值，那时构建早已结束。</translation>
    </message>
    <message>
        <source>It is probably not a kernel, so the answer means nothing.</source>
        <translation>它很可能不是 Kernel，因此结论没有意义。</translation>
    </message>
    <message>
        <source>The character is copied into the JSON, so the name is not what it looks like. NUL bytes often mean that text was lost in a crash.</source>
        <translation>它会进入 JSON，因此实际的名字与看到的不同。NUL 字节常常是崩溃导致文本丢失后留下的痕迹。</translation>
    </message>
    <message>
        <source>It reads past the data, or takes one field&apos;s bytes for another.</source>
        <translation>它会读到数据之外，或把一个字段的字节当成另一个字段。</translation>
    </message>
    <message>
        <source>It uses something that has no stand-in, does not compile, or takes too many steps. It is a note where the operator has no kernel.</source>
        <translation>它用到了替身头文件中没有的内容、无法编译，或执行步数过多。算子没有 Kernel 时是提示。</translation>
    </message>
    <message>
        <source>Item n of every list belongs to combination n. Where the lengths differ, the vendor&apos;s build drops all dtypes of the operator, or the runtime fails to load it. Too many unknown-shape formats give only a warning.</source>
        <translation>每个列表的第 n 项属于第 n 种组合。长度不一致时，官方构建会丢弃该算子的所有数据类型，或运行时无法加载它。未知形状格式过多时只是警告。</translation>
    </message>
    <message>
        <source>Item n of every port&apos;s dtypes and formats is one combination.

JSON: operators (opType, folder, file, complete, aicpu, socs, inputs, outputs,
attrs, configs). A port has name, paramType, dtypes and formats, and an attribute
name, type, required and default. Each of configs has soc, and the inputs and
outputs on that chip. Where complete is false, unread has the file and line.</source>
        <translation>各端口数据类型和格式的第 n 项构成一种组合。

JSON：operators (opType, folder, file, complete, aicpu, socs, inputs, outputs,
attrs, configs)。端口有 name、paramType、dtypes 和 formats，属性有
name、type、required 和 default。configs 的每一项有 soc，以及该芯片上的
inputs 和 outputs。complete 为 false 时，unread 给出文件和行号。</translation>
    </message>
    <message>
        <source>Its address is whatever the variable held, so the access lands in another buffer or stops the kernel.</source>
        <translation>它的地址是变量中原有的任意值，因此访问会落到别的缓冲区，或使 Kernel 停止。</translation>
    </message>
    <message>
        <source>Its definition or the constructor of a global crashes or hangs, or it registers no tiling function.</source>
        <translation>它的算子定义或某个全局对象的构造函数崩溃或卡死，或者它没有注册 Tiling 函数。</translation>
    </message>
    <message>
        <source>Its fields cannot be charted or compared by name.</source>
        <translation>它的字段无法绘制成图表，也无法按名字比较。</translation>
    </message>
    <message>
        <source>Its structs are missing from the result.</source>
        <translation>结果中缺少它的结构体。</translation>
    </message>
    <message>
        <source>Its type, as in AddScale</source>
        <translation>算子类型，如 AddScale</translation>
    </message>
    <message>
        <source>JSON: rules (name, part, severity, mayWarn, summary, reason, remedy, and dialects for a
rule of ini files).</source>
        <translation>JSON：rules (name, part, severity, mayWarn, summary, reason, remedy；
ini 文件的规则还有 dialects)。</translation>
    </message>
    <message>
        <source>JSON: rules (name, severity, mayWarn, dialects, summary, reason, remedy).</source>
        <translation>JSON：rules (name, severity, mayWarn, dialects, summary, reason, remedy)。</translation>
    </message>
    <message>
        <source>JSON: {&quot;entries&quot;:[{&quot;name&quot;,&quot;file&quot;,&quot;line&quot;,&quot;parameters&quot;:[...],&quot;stubArguments&quot;,
&quot;template&quot;,&quot;coreAttribute&quot;}]}</source>
        <translation>JSON: {&quot;entries&quot;:[{&quot;name&quot;,&quot;file&quot;,&quot;line&quot;,&quot;parameters&quot;:[...],&quot;stubArguments&quot;,
&quot;template&quot;,&quot;coreAttribute&quot;}]}</translation>
    </message>
    <message>
        <source>Keep custom operators in the one JSON file</source>
        <translation>把自定义算子保留在同一个 JSON 文件中</translation>
    </message>
    <message>
        <source>Keep every log line of the host, not only errors</source>
        <translation>保留 Host 侧的所有日志行，而不只是错误</translation>
    </message>
    <message>
        <source>Keep kernelSrc keys, as the script of CANN 8.1 does</source>
        <translation>像 CANN 8.1 的脚本那样保留 kernelSrc 键</translation>
    </message>
    <message>
        <source>Keep the operator inside its tree, or name the header&apos;s folder with -I or in .opwright.json.</source>
        <translation>把算子留在它的代码树中，或用 -I 或 .opwright.json 指定头文件所在的目录。</translation>
    </message>
    <message>
        <source>Lay out the tiling structs of headers or trees.</source>
        <translation>计算头文件或代码树中 Tiling 结构体的布局。</translation>
    </message>
    <message>
        <source>Let each core&apos;s share begin on a multiple of 64 bytes, or collect the values in the UB and write them with `DataCopyPad`.</source>
        <translation>让每个核分担的部分从 64 字节的整数倍处开始，或先把值收集到 UB 中，再用 `DataCopyPad` 写出。</translation>
    </message>
    <message>
        <source>Limit the block dim to the core count that the platform reports, and let each block loop over its share.</source>
        <translation>把 Block Dim 限制在平台报告的核数以内，并让每个 Block 循环处理自己分担的部分。</translation>
    </message>
    <message>
        <source>List each attribute once, in the order of the operator&apos;s prototype.</source>
        <translation>按算子原型的顺序，每个属性只列出一次。</translation>
    </message>
    <message>
        <source>List the cases of a sweep that two versions of your operator tile differently.</source>
        <translation>列出一次扫描中，算子两个版本的 Tiling 结果不同的用例。</translation>
    </message>
    <message>
        <source>List the entry functions of a kernel source.</source>
        <translation>列出 Kernel 源文件中的入口函数。</translation>
    </message>
    <message>
        <source>List the ports of the definition, in its order.</source>
        <translation>按算子定义的顺序列出它的端口。</translation>
    </message>
    <message>
        <source>List the rules behind every finding, or explain one.</source>
        <translation>列出所有检查结果背后的规则，或解释其中一条。</translation>
    </message>
    <message>
        <source>List the rules of &apos;ini check&apos;, or explain one.</source>
        <translation>列出 &apos;ini check&apos; 的规则，或解释其中一条。</translation>
    </message>
    <message>
        <source>Make a multicore stub of this many blocks</source>
        <translation>生成具有这么多 Block 的多核桩代码</translation>
    </message>
    <message>
        <source>Make every list equally long. The window&apos;s Ports view shows them as a grid.</source>
        <translation>让所有列表等长。窗口中的“输入输出”视图会以表格显示它们。</translation>
    </message>
    <message>
        <source>Make the copy match, or include the host&apos;s header in the test.</source>
        <translation>让副本与原结构体一致，或在测试中包含 Host 侧的头文件。</translation>
    </message>
    <message>
        <source>Make the field a float. If you want to truncate the value, write the cast.</source>
        <translation>把该字段改为浮点类型。如果确实要截断，请显式写出类型转换。</translation>
    </message>
    <message>
        <source>Make the shares and tiles add up to the whole output, and copy a tail with `DataCopyPad`.</source>
        <translation>让各核分担的部分和各 Tile 加起来覆盖整个输出，并用 `DataCopyPad` 搬运尾块。</translation>
    </message>
    <message>
        <source>Make the struct smaller, or give the case the operator&apos;s real tilingCap.</source>
        <translation>缩小结构体，或在用例中给出算子实际的 tilingCap。</translation>
    </message>
    <message>
        <source>Make the tile smaller. The tiling function must count every buffer that the kernel allocates: each buffer of a queue, each scratch buffer, and each rounded up to 32 bytes.</source>
        <translation>缩小 Tile。Tiling 函数必须计入 Kernel 分配的所有缓冲区：队列的每个缓冲区、每个临时缓冲区，且每个都向上对齐到 32 字节。</translation>
    </message>
    <message>
        <source>Make the variable local, or set it on every path.</source>
        <translation>把该变量改为局部变量，或在每条路径上都给它赋值。</translation>
    </message>
    <message>
        <source>Move the axis of size 3 away from the end, and use a dtype of 16 bits or more.</source>
        <translation>不要把长度为 3 的轴放在最后，并使用 16 位或更宽的数据类型。</translation>
    </message>
    <message>
        <source>Name one of the inputs.</source>
        <translation>指定其中一个输入。</translation>
    </message>
    <message>
        <source>Name the file that holds the kernel&apos;s entry.</source>
        <translation>指定包含 Kernel 入口函数的文件。</translation>
    </message>
    <message>
        <source>Name the missing folder with -I or --library, and define or undefine macros with -D or -U.</source>
        <translation>用 -I 或 --library 指定缺少的目录，并用 -D 或 -U 定义或取消定义宏。</translation>
    </message>
    <message>
        <source>Name your checkout of opbase or asc-devkit with --library. Or put your own value in place of the call, under #ifdef OPWRIGHT_STANDIN.</source>
        <translation>用 --library 指定你的 opbase 或 asc-devkit 本地仓库。或者在 #ifdef OPWRIGHT_STANDIN 下用自己的值代替该调用。</translation>
    </message>
    <message>
        <source>Neither of the vendor&apos;s readers removes quotes, so they are copied into the JSON as part of the name.</source>
        <translation>官方的两个读取程序都不会去掉引号，因此引号会作为名字的一部分进入 JSON。</translation>
    </message>
    <message>
        <source>No binary is built for it, so a call with those dtypes fails at run time. It is a warning for an ini, and where a binary differs only in formats such as ND and NCHW.</source>
        <translation>没有为它编译二进制，因此使用这些数据类型的调用会在运行时失败。对于 ini，以及二进制仅在 ND、NCHW 等格式上不同的情况，它是警告。</translation>
    </message>
    <message>
        <source>No compiler would accept a struct, or it is past a limit.</source>
        <translation>某个结构体不会被任何编译器接受，或超出了限制。</translation>
    </message>
    <message>
        <source>No cube core is launched for it, so the cube work is never done.</source>
        <translation>不会为它启动 Cube 核，因此 Cube 计算永远不会执行。</translation>
    </message>
    <message>
        <source>No file matches the pattern of the headers to read.</source>
        <translation>没有文件与要读取的头文件名模式匹配。</translation>
    </message>
    <message>
        <source>No probed case was tiled on a chip.</source>
        <translation>在某款芯片上，没有任何探测用例完成 Tiling。</translation>
    </message>
    <message>
        <source>No struct of the operator fits its tiling data.</source>
        <translation>算子中没有与其 Tiling 数据相符的结构体。</translation>
    </message>
    <message>
        <source>None of the cases that were guessed from the definition was tiled.</source>
        <translation>根据算子定义猜测的用例都没有完成 Tiling。</translation>
    </message>
    <message>
        <source>None of the vendor&apos;s readers supports such comments: the text becomes part of the value, and an AICPU file is converted that way. It is an error in a value that the AI Core script checks, and a warning elsewhere. `ini json` reads an AI Core line without the comment and only warns, unless a `;` is between two items of a list.</source>
        <translation>官方的读取程序都不识别这种注释：其文本会成为值的一部分，AICPU 文件也会照此转换。出现在 AI Core 脚本会检查的值中时是错误，其他位置是警告。`ini json` 读取 AI Core 的行时会去掉注释并只给出警告，除非 `;` 位于列表的两项之间。</translation>
    </message>
    <message>
        <source>Nothing says which characters they stand for, so they cannot be written as JSON.</source>
        <translation>无法确定它们代表哪些字符，因此不能写成 JSON。</translation>
    </message>
    <message>
        <source>Nothing then restricts the dtypes it is chosen for. That may be intended; the vendor&apos;s AICPU script has this check too, but never reports it.</source>
        <translation>这样一来，选择该算子时就没有任何数据类型限制。这可能是有意的；官方的 AICPU 脚本也有这项检查，但从不显示。</translation>
    </message>
    <message>
        <source>Do nothing if the project builds. To remove the note, add the word to the project&apos;s `dtypes` or `formats`.</source>
        <translation>如果项目能够构建，则无需处理。把该词加入项目的 `dtypes` 或 `formats` 即可消除此提示。</translation>
    </message>
    <message>
        <source>Of a folder it reads each header that uses the tiling macros, defines a *TilingData
struct, or is named *tiling*.h or *_struct.h. Includes are looked for beside the file,
after -I and in the SDK at ASCEND_HOME_PATH. A type that no include supplies is looked
up among the headers of the given folders, their operator, -I and --library, nearest
first. Whatever stays unknown and could move a field makes the layout incomplete; no
size is guessed. A path inside an operator that holds no struct stands for the operator.

JSON: {&quot;structs&quot;: [{&quot;file&quot;, &quot;line&quot;, &quot;name&quot;, &quot;scope&quot;, &quot;form&quot;, &quot;complete&quot;, &quot;missing&quot;,
&quot;packed&quot;, &quot;host&quot;}], &quot;diagnostics&quot;}. Each layout is {&quot;size&quot;, &quot;align&quot;, &quot;padding&quot;,
&quot;fields&quot;: [{&quot;name&quot;, &quot;type&quot;, &quot;offset&quot;, &quot;size&quot;}]}, with null for what is unknown. A nested
struct&apos;s fields are under &quot;members&quot;, with offsets from its own start. A bit-field adds
&quot;bitOffset&quot; and &quot;bitWidth&quot;, and a member of a union &quot;union&quot;: true. &quot;reordered&quot; has
the &quot;size&quot; and &quot;source&quot; of a smaller field order, where there is one.</source>
        <translation>对于目录，会读取每个使用 Tiling 宏、定义 *TilingData 结构体，或名为
*tiling*.h 或 *_struct.h 的头文件。包含的文件依次在该文件旁、-I 目录和
ASCEND_HOME_PATH 下的 SDK 中查找。包含的文件中没有的类型，会在给定目录、
其所属算子、-I 和 --library 的头文件中由近及远查找。任何仍然未知且可能
影响字段位置的内容都会使布局不完整；不会猜测大小。算子内不含结构体的路径
代表整个算子。

JSON：{&quot;structs&quot;: [{&quot;file&quot;, &quot;line&quot;, &quot;name&quot;, &quot;scope&quot;, &quot;form&quot;, &quot;complete&quot;, &quot;missing&quot;,
&quot;packed&quot;, &quot;host&quot;}], &quot;diagnostics&quot;}。每种布局为 {&quot;size&quot;, &quot;align&quot;, &quot;padding&quot;,
&quot;fields&quot;: [{&quot;name&quot;, &quot;type&quot;, &quot;offset&quot;, &quot;size&quot;}]}，未知的值为 null。嵌套结构体的
字段在 &quot;members&quot; 下，偏移从它自身的起点算起。位域另有 &quot;bitOffset&quot; 和
&quot;bitWidth&quot;，联合体成员另有 &quot;union&quot;: true。如果存在更省空间的字段顺序，
&quot;reordered&quot; 会给出它的 &quot;size&quot; 和 &quot;source&quot;。</translation>
    </message>
    <message>
        <source>One AICPU file defines an operator twice.</source>
        <translation>同一个 AICPU 文件两次定义了某个算子。</translation>
    </message>
    <message>
        <source>One pipe of a core uses bytes that another may not have finished with, a wait has no matching set, or some or all cores lack a `SyncAll`.</source>
        <translation>某个核的一条流水使用了另一条流水可能尚未用完的字节、某个 wait 没有对应的 set，或者部分或全部核缺少 `SyncAll`。</translation>
    </message>
    <message>
        <source>One struct name has two layouts in code for the same chip.</source>
        <translation>在同一款芯片的代码中，一个结构体名有两种布局。</translation>
    </message>
    <message>
        <source>Only files that git shows as changed or new</source>
        <translation>只检查 git 显示为已修改或新增的文件</translation>
    </message>
    <message>
        <source>Only operators with a file that git shows as changed</source>
        <translation>只检查 git 显示有文件修改的算子</translation>
    </message>
    <message>
        <source>Only such an input is copied to the host. For any other input, the pointer is null or points into the device. It is a warning where the code may not use the pointer.</source>
        <translation>只有这样的输入才会被拷贝到 Host 侧。其他输入的指针为空或指向 Device 内存。如果代码可能不会使用该指针，则是警告。</translation>
    </message>
    <message>
        <source>Only the operator&apos;s checks of its arguments were tested there.</source>
        <translation>在那里只测试到了算子对参数的校验。</translation>
    </message>
    <message>
        <source>Only the values of a marked input are on the host. For any other the tiling function gets a null or device pointer.</source>
        <translation>只有带标记的输入，其值才在 Host 侧。对于其他输入，Tiling 函数得到的是空指针或 Device 指针。</translation>
    </message>
    <message>
        <source>Only this struct, as in Tiling, ns::Tiling or Tiling&lt;4&gt;</source>
        <translation>只处理这个结构体，如 Tiling、ns::Tiling 或 Tiling&lt;4&gt;</translation>
    </message>
    <message>
        <source>Only what the next commit changes, as it is staged</source>
        <translation>只检查下一次提交所修改的内容，以暂存区为准</translation>
    </message>
    <message>
        <source>Opwright has no hardware data for the chip, or the operator does not build for it, so nothing is known about the operator on that chip. It is a note where the chip does not take the chosen dtype.</source>
        <translation>Opwright 没有该芯片的参数，或算子无法为它构建，因此不知道算子在该芯片上的情况。芯片不支持所选数据类型时是提示。</translation>
    </message>
    <message>
        <source>Opwright looks in the operator&apos;s folders, in the folders that its tree shares, and among the stand-in headers.</source>
        <translation>Opwright 会在算子的目录、其代码树的公共目录以及替身头文件中查找。</translation>
    </message>
    <message>
        <source>Opwright never guesses such a result. It is an error where the operator cannot be built, and a warning where only some cases or a neighbouring operator need it.</source>
        <translation>Opwright 从不猜测这类结果。算子无法构建时是错误；只有部分用例或相邻算子需要它时是警告。</translation>
    </message>
    <message>
        <source>Opwright runs the tests that fill a TilingContextPara, and records their cases. It cannot read a test that uses a chain of fakers, does not build without the SDK, or crashes first.</source>
        <translation>Opwright 会运行填写 TilingContextPara 的测试，并记录它们要做 Tiling 的用例。使用 faker 调用链、没有 SDK 就无法编译或提前崩溃的测试无法读取。</translation>
    </message>
    <message>
        <source>Bytes to compare with; shows the fields that differ</source>
        <translation>用于比较的字节；显示不同的字段</translation>
    </message>
    <message>
        <source>Outside the families ascend910b and ascend910_93 the answer is always mix. Within them,
auto takes the best evidence at hand. For an object file that is its recorded kernel
type, then its instructions. For source it is a declared kernel type, then KfcServer,
then the vendor&apos;s compiler if ccec is on PATH, then the APIs it uses. The other methods
use one kind of evidence alone; shipped is the vendor&apos;s script, which always says vec.
A folder gives a table of its kernels.

JSON: {&quot;channel&quot;:&quot;mix|cube|vec&quot;,&quot;code&quot;:0|1|2,
&quot;basis&quot;:&quot;soc|shipped|declared|metadata|opcodes|api|default&quot;,&quot;file&quot;,&quot;reason&quot;,&quot;units&quot;,
&quot;launchTypes&quot;,&quot;opcodes&quot;,&quot;missingIncludes&quot;,&quot;diagnostics&quot;,&quot;evidence&quot;:[{&quot;kind&quot;,&quot;name&quot;,
&quot;units&quot;,&quot;message&quot;,&quot;count&quot;,&quot;file&quot;,&quot;line&quot;,&quot;column&quot;,&quot;kernelType&quot;,&quot;channel&quot;,&quot;tilingKey&quot;}]}
For a folder: {&quot;kernels&quot;:[...],&quot;failures&quot;:[...]}, each kernel with &quot;entries&quot; in place of
&quot;evidence&quot;, or with &quot;error&quot;. The failures are files and folders that could not be read.
SARIF holds the warnings alone.</source>
        <translation>在 ascend910b 和 ascend910_93 系列之外，结论总是 mix。在这两个系列中，
auto 采用现有的最佳依据。对于目标文件，依次是记录的 Kernel 类型和指令。
对于源码，依次是声明的 Kernel 类型、KfcServer、官方编译器（如果 ccec 在
PATH 中）和它使用的 API。其他方法只使用一种依据；shipped 是官方脚本，
总是回答 vec。给出目录时会列出其中各 Kernel 的表格。

JSON: {&quot;channel&quot;:&quot;mix|cube|vec&quot;,&quot;code&quot;:0|1|2,
&quot;basis&quot;:&quot;soc|shipped|declared|metadata|opcodes|api|default&quot;,&quot;file&quot;,&quot;reason&quot;,&quot;units&quot;,
&quot;launchTypes&quot;,&quot;opcodes&quot;,&quot;missingIncludes&quot;,&quot;diagnostics&quot;,&quot;evidence&quot;:[{&quot;kind&quot;,&quot;name&quot;,
&quot;units&quot;,&quot;message&quot;,&quot;count&quot;,&quot;file&quot;,&quot;line&quot;,&quot;column&quot;,&quot;kernelType&quot;,&quot;channel&quot;,&quot;tilingKey&quot;}]}
对于目录：{&quot;kernels&quot;:[...],&quot;failures&quot;:[...]}，每个 Kernel 以 &quot;entries&quot; 代替
&quot;evidence&quot;，或带有 &quot;error&quot;。failures 是无法读取的文件和目录。
SARIF 中只有警告。</translation>
    </message>
    <message>
        <source>Pad the rows to a multiple of 32 bytes.</source>
        <translation>把每行填充到 32 字节的整数倍。</translation>
    </message>
    <message>
        <source>Pair each `AllocTensor` with one `FreeTensor`, and each `EnQue` with one `DeQue`, on every path.</source>
        <translation>在每条路径上，让每个 `AllocTensor` 对应一个 `FreeTensor`，每个 `EnQue` 对应一个 `DeQue`。</translation>
    </message>
    <message>
        <source>Part of an output is never written.</source>
        <translation>输出的一部分从未被写入。</translation>
    </message>
    <message>
        <source>Pass the tensor through a queue of the right position, or put the `SetFlag` and `WaitFlag` that the finding names between the two calls.</source>
        <translation>让张量经过位置正确的队列，或在两次调用之间加入检查结果中指出的 `SetFlag` 和 `WaitFlag`。</translation>
    </message>
    <message>
        <source>Set `dim` to an axis of size 3.</source>
        <translation>让 `dim` 指向长度为 3 的轴。</translation>
    </message>
    <message>
        <source>Ports are matched to tensors by number, so one after a gap describes the wrong tensor or none. Dynamic ports may be numbered with the others or apart.</source>
        <translation>端口按编号与张量对应，因此编号空缺之后的端口会对应到错误的张量，或对应不到张量。动态端口可以与其他端口一起编号，也可以单独编号。</translation>
    </message>
    <message>
        <source>Ports pair up by position, so one too many or too few gives the kernel the wrong tensors. Another name, index or paramType is a warning, and so is a prototype that differs. A prototype may use other names.</source>
        <translation>端口按位置配对，因此多一个或少一个都会让 Kernel 得到错误的张量。名字、索引或 paramType 不同是警告，原型不一致也是警告。原型可以使用其他名字。</translation>
    </message>
    <message>
        <source>Print a stub in which every core runs one function.</source>
        <translation>打印所有核运行同一个函数的桩代码。</translation>
    </message>
    <message>
        <source>Print a stub with a function for each block.</source>
        <translation>打印每个 Block 各有一个函数的桩代码。</translation>
    </message>
    <message>
        <source>Print the bytes in this form</source>
        <translation>以这种形式打印字节</translation>
    </message>
    <message>
        <source>Print the cases of your operator&apos;s own unit tests, with what they expect.</source>
        <translation>打印算子自带单元测试中的用例及其预期结果。</translation>
    </message>
    <message>
        <source>Print the stub for an entry function of a kernel source.</source>
        <translation>打印 Kernel 源文件中某个入口函数的桩代码。</translation>
    </message>
    <message>
        <source>Print this reference, or the completion script for bash</source>
        <translation>打印本参考手册，或 bash 的补全脚本</translation>
    </message>
    <message>
        <source>Print what each definition declares, without running it.</source>
        <translation>不运行算子定义，打印每个定义声明的内容。</translation>
    </message>
    <message>
        <source>Put `[Name]` above it.</source>
        <translation>在它上方加上 `[Name]`。</translation>
    </message>
    <message>
        <source>Put nested structs first, or add a field so that each starts at a multiple of 8.</source>
        <translation>把嵌套的结构体放在最前面，或添加字段，使每个嵌套结构体都从 8 的整数倍处开始。</translation>
    </message>
    <message>
        <source>Put the arguments in the definition&apos;s order: inputs, outputs, the workspace, the tiling data.</source>
        <translation>按算子定义的顺序排列参数：输入、输出、Workspace、Tiling 数据。</translation>
    </message>
    <message>
        <source>Put the comment on a line of its own. `--fix` does so in an AICPU or simplified-key file, unless the text could be part of the value.</source>
        <translation>把注释单独放在一行。在 AICPU 或 simplified-key 文件中 `--fix` 会这样做，除非该文本可能是值的一部分。</translation>
    </message>
    <message>
        <source>Read every file as this dialect, whatever its content</source>
        <translation>不论内容如何，都按这种方言读取每个文件</translation>
    </message>
    <message>
        <source>Read it as the declared type, or correct the index.</source>
        <translation>按声明的类型读取，或改正索引。</translation>
    </message>
    <message>
        <source>Register a function with IMPL_OP_INFERSHAPE or SetInferShape, or let each output Follow an input.</source>
        <translation>用 IMPL_OP_INFERSHAPE 或 SetInferShape 注册一个函数，或让每个输出 Follow 某个输入。</translation>
    </message>
    <message>
        <source>Register the class with OP_ADD, in a source of the operator.</source>
        <translation>在算子的某个源文件中用 OP_ADD 注册该类。</translation>
    </message>
    <message>
        <source>Register the tiling function, and keep work out of the constructors of globals.</source>
        <translation>注册 Tiling 函数，并且不要在全局对象的构造函数中做实际工作。</translation>
    </message>
    <message>
        <source>Remove it, and check whether any text is missing. A fix is suggested, but not applied automatically.</source>
        <translation>删除它，并检查是否有文本丢失。修复只作为建议，不会自动应用。</translation>
    </message>
    <message>
        <source>Remove the text. A fix is suggested, but it is not a safe fix, because it deletes text.</source>
        <translation>删除这段文本。修复可供选用，但不算安全，因为会丢失内容。</translation>
    </message>
    <message>
        <source>Rename one of the structs, or make both the same.</source>
        <translation>重命名其中一个结构体，或让两者一致。</translation>
    </message>
    <message>
        <source>Rename one, or delete it. An input and an output may share a name. A repeated attribute gives only a warning.</source>
        <translation>重命名或删除其中一个。输入和输出可以同名。属性重复只是警告。</translation>
    </message>
    <message>
        <source>Rename one, or generate a header for each folder.</source>
        <translation>重命名其中一个，或为每个目录分别生成头文件。</translation>
    </message>
    <message>
        <source>Rename or remove one of the fields.</source>
        <translation>重命名或删除其中一个字段。</translation>
    </message>
    <message>
        <source>Rename or remove one of the two.</source>
        <translation>重命名或删除两者之一。</translation>
    </message>
    <message>
        <source>Rename or remove the key. `--fix` corrects letter case.</source>
        <translation>重命名或删除该键。仅大小写不同时，`--fix` 会修复。</translation>
    </message>
    <message>
        <source>Rename the function, or set `opInterface.value` in the chip&apos;s config.</source>
        <translation>重命名该函数，或在芯片的配置中设置 `opInterface.value`。</translation>
    </message>
    <message>
        <source>Rename the key. `--fix` corrects letter case.</source>
        <translation>重命名该键。仅大小写不同时，`--fix` 会修复。</translation>
    </message>
    <message>
        <source>Rename the section. Case and underscores are not compared, so the offered name may need its capitals adjusted.</source>
        <translation>重命名该节。比较时不区分大小写和下划线，因此建议的名字可能需要调整大小写。</translation>
    </message>
    <message>
        <source>Renumber or remove one of the two.</source>
        <translation>为两者之一重新编号，或将其删除。</translation>
    </message>
    <message>
        <source>Renumber the ports, or add the missing one.</source>
        <translation>为端口重新编号，或补上缺少的端口。</translation>
    </message>
    <message>
        <source>Round each offset into a buffer up to 32 bytes, for example by padding each row.</source>
        <translation>把缓冲区内的每个偏移向上对齐到 32 字节，例如对每行做填充。</translation>
    </message>
    <message>
        <source>Run inference and tiling, and not the kernel</source>
        <translation>只运行形状推导和 Tiling，不运行 Kernel</translation>
    </message>
    <message>
        <source>Run the kernel on every case, whatever the measures</source>
        <translation>不论记录哪些指标，都对每个用例运行 Kernel</translation>
    </message>
    <message>
        <source>Run the plan on the CPU and check every element</source>
        <translation>在 CPU 上执行方案并检查每个元素</translation>
    </message>
    <message>
        <source>Run your operator&apos;s kernel on the CPU, and show its buffers, each core&apos;s share and what goes wrong.</source>
        <translation>在 CPU 上运行算子的 Kernel，显示它的缓冲区、每个核分担的部分以及出错之处。</translation>
    </message>
    <message>
        <source>Run your operator&apos;s shape inference on cases, without the SDK.</source>
        <translation>无需 SDK，对用例运行算子的形状推导。</translation>
    </message>
    <message>
        <source>Save the 80 bytes of tiling data</source>
        <translation>保存 80 字节的 Tiling 数据</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>把文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>Save the struct and set its size in the tiling function, and use the same struct on both sides for each key.</source>
        <translation>在 Tiling 函数中保存结构体并设置其大小，并让每个 Tiling Key 在两侧使用同一个结构体。</translation>
    </message>
    <message>
        <source>Says which checkout of a vendor&apos;s library went into the build.</source>
        <translation>说明构建使用了官方库的哪个本地仓库。</translation>
    </message>
    <message>
        <source>Search for inputs on which your operator goes wrong.</source>
        <translation>搜索会使算子出错的输入。</translation>
    </message>
    <message>
        <source>Serve findings, fixes, completion and help to an editor.</source>
        <translation>向编辑器提供检查结果、修复、补全和帮助。</translation>
    </message>
    <message>
        <source>Set an attribute</source>
        <translation>设置一个属性</translation>
    </message>
    <message>
        <source>Set the field in the tiling function, or remove it.</source>
        <translation>在 Tiling 函数中设置该字段，或将其删除。</translation>
    </message>
    <message>
        <source>Show the calculation</source>
        <translation>显示计算过程</translation>
    </message>
    <message>
        <source>Size the buffer for the largest count and the widest dtype that it is used with.</source>
        <translation>按使用时的最大元素个数和最宽的数据类型确定缓冲区大小。</translation>
    </message>
    <message>
        <source>Some tiling keys declare a kernel type, one does not, and there is no default.</source>
        <translation>有些 Tiling Key 声明了 Kernel 类型，有一个没有声明，且没有默认值。</translation>
    </message>
    <message>
        <source>The layout of a struct for the generated header depends on something unknown.</source>
        <translation>生成头文件所需的某个结构体依赖于未知的内容。</translation>
    </message>
    <message>
        <source>The layout of a struct depends on something unknown.</source>
        <translation>某个结构体的布局依赖于未知的内容。</translation>
    </message>
    <message>
        <source>Sort the fields by alignment. The editor offers that as a fix; --fix leaves it, since it changes the bytes.</source>
        <translation>按对齐要求对字段排序。编辑器会提供这项修复；--fix 不会应用它，因为它会改变字节。</translation>
    </message>
    <message>
        <source>Split the file, or break the include or macro that repeats without end. The message names the limit.</source>
        <translation>拆分文件，或打破无限重复的包含或宏。消息中给出了限制值。</translation>
    </message>
    <message>
        <source>Split the work into several calls, or use `DataCopyExtParams`, whose fields are wider.</source>
        <translation>把工作拆成多次调用，或使用字段更宽的 `DataCopyExtParams`。</translation>
    </message>
    <message>
        <source>Start from a case that the operator accepts, with --shape, --attr or --case.</source>
        <translation>用 --shape、--attr 或 --case，从算子能接受的用例开始。</translation>
    </message>
    <message>
        <source>Start from a session saved in the window</source>
        <translation>从窗口中保存的会话开始</translation>
    </message>
    <message>
        <source>Start from the first element that differs, and from the core and line that wrote it. `DumpTensor` and `printf` show the values on the way.</source>
        <translation>从第一个不同的元素，以及写入它的核和代码行入手。`DumpTensor` 和 `printf` 可以显示中间的值。</translation>
    </message>
    <message>
        <source>Subtract that space from the UB in the tiling function, or pass the call a scratch tensor.</source>
        <translation>在 Tiling 函数中从 UB 里扣除这部分空间，或给该调用传入临时张量。</translation>
    </message>
    <message>
        <source>Such a struct is not copied to the context until it is saved, so the kernel reads none of them.</source>
        <translation>这种结构体在保存之前只把字节留在自身内部，因此 Kernel 读不到其中任何内容。</translation>
    </message>
    <message>
        <source>Such an operator works on any plain format, and a binary.json that the build makes itself declares that. This binary.json has no binary for a tensor that is labelled NCHW.</source>
        <translation>这类算子适用于任何普通格式，构建自动生成的 binary.json 也是这样写的。而这个文件对标记为 NCHW 的张量找不到二进制。</translation>
    </message>
    <message>
        <source>Takes the arguments of aicpu_parser_ini.py and writes the same bytes: those that end in
&apos;ini&apos; are read (tf_kernel.ini by default), and the last that ends in &apos;json&apos; is written
(tf_kernel.json by default). Operators with opInfo.custom go to OUT_custom.json.
AI Core files make one file, by default the last input with the suffix .json.
With an error nothing is written.

JSON: diagnostics, dialect, written (file, operators).</source>
        <translation>接受与 aicpu_parser_ini.py 相同的参数，并写出相同的字节：以 &apos;ini&apos; 结尾的参数
会被读取（默认为 tf_kernel.ini），最后一个以 &apos;json&apos; 结尾的参数会被写入
（默认为 tf_kernel.json）。带有 opInfo.custom 的算子写入 OUT_custom.json。
AI Core 文件只生成一个文件，默认是最后一个输入换成 .json 后缀。
有错误时不写入任何内容。

JSON：diagnostics、dialect、written (file, operators)。</translation>
    </message>
    <message>
        <source>Takes the place of tiling_data_def_build.py, and writes the same bytes wherever those
are right. Beyond that it reads comments and conditionals as a compiler does, evaluates
named lengths, writes an enum or alias as its underlying type, puts definitions before
their use and keeps one copy of identical structs.

Nothing is written if no file matches, if a layout is incomplete, if two different
structs share a name, or if OUT.h is one of the sources. The output&apos;s folder is created.

JSON: {&quot;written&quot;, &quot;headers&quot;, &quot;structs&quot;, &quot;diagnostics&quot;}.</source>
        <translation>代替 tiling_data_def_build.py，凡是该脚本结果正确的地方都写出相同的字节。
此外，它像编译器一样处理注释和条件编译，计算具名长度，把枚举或别名写成
其底层类型，把定义放在使用之前，并且相同的结构体只保留一份。

如果没有匹配的文件、布局不完整、两个不同的结构体同名，或 OUT.h 是源文件之一，
则不写入任何内容。输出目录会自动创建。

JSON：{&quot;written&quot;, &quot;headers&quot;, &quot;structs&quot;, &quot;diagnostics&quot;}。</translation>
    </message>
    <message>
        <source>Tell whether a kernel runs on the cube unit, the vector unit or both.</source>
        <translation>判断 Kernel 运行在 Cube 单元、Vector 单元还是两者上。</translation>
    </message>
    <message>
        <source>Tensors are passed by position, whatever the names. It is a warning where only ports have changed places, since the kernel may use them under each other&apos;s names on purpose.</source>
        <translation>张量按位置传递，与名字无关。如果只是端口之间互换了位置则是警告，因为 Kernel 可能有意用对方的名字来使用它们。</translation>
    </message>
    <message>
        <source>Test for an empty tensor before you divide by its axis sizes, or do not launch the operator on one.</source>
        <translation>在除以张量的维度之前先判断它是否为空，或者不要对空张量启动算子。</translation>
    </message>
    <message>
        <source>That is undefined behaviour within one package: one operator can get the other&apos;s struct. It is a note for a struct that is not tiling data.</source>
        <translation>在同一个包内这是未定义行为：一个算子可能得到另一个算子的结构体。对于不是 Tiling 数据的结构体，它是提示。</translation>
    </message>
    <message>
        <source>The dtype of the first input, such as float16 or int32</source>
        <translation>第一个输入的数据类型，如 float16 或 int32</translation>
    </message>
    <message>
        <source>The AI Core script fails the build. A simplified-key file has no effect, which is a warning.</source>
        <translation>AI Core 脚本会使构建失败。simplified-key 文件则不起作用，此时是警告。</translation>
    </message>
    <message>
        <source>The AICPU script crashes on it, and the AI Core script silently loses the first operator.</source>
        <translation>AICPU 脚本会因此崩溃，AI Core 脚本会悄悄丢掉第一个算子。</translation>
    </message>
    <message>
        <source>The AICPU script requires `opInfo.opKernelLib`, with `kernelSo` and `functionName` for `CUSTAICPUKernel`. The AI Core script requires a `name` and `paramType` on each port, `list` in the group `attr`, and `flag` in a flag&apos;s group such as `dynamicFormat`.</source>
        <translation>AICPU 脚本要求有 `opInfo.opKernelLib`，对于 `CUSTAICPUKernel` 还要求有 `kernelSo` 和 `functionName`。AI Core 脚本要求每个端口有 `name` 和 `paramType`，`attr` 组中有 `list`，`dynamicFormat` 等标志组中有 `flag`。</translation>
    </message>
    <message>
        <source>The AICPU script stops there without naming the line. The AI Core script crashes, or skips the line and gives its keys to the wrong operator.</source>
        <translation>AICPU 脚本会在此处停止，且不给出行号。AI Core 脚本会崩溃，或跳过该行并把它的键归到错误的算子。</translation>
    </message>
    <message>
        <source>The UB holds what an earlier kernel left there, so the result changes from run to run. Padding that is computed and then dropped is normal.</source>
        <translation>UB 中是之前的 Kernel 留下的内容，因此每次运行的结果都可能不同。参与计算后被丢弃的填充属于正常情况。</translation>
    </message>
    <message>
        <source>The UB size to pass to the tiling function, such as 196352 or 192K</source>
        <translation>传给 Tiling 函数的 UB 大小，如 196352 或 192K</translation>
    </message>
    <message>
        <source>The allocator rounds a tensor up to 32 bytes and, except on the 950, adds 32 more; a read within that is normal. Beyond it, the device can stop with an address error. It is a warning where the length was only rounded up to 256 or 512 bytes.</source>
        <translation>分配器会把张量向上对齐到 32 字节，并且除 950 外再多加 32 字节；在此范围内读取是正常的。超出后，Device 可能因地址错误而停止。如果长度只是向上对齐到了 256 或 512 字节，则是警告。</translation>
    </message>
    <message>
        <source>The answer is based on the SoC, and is not valid for this object.</source>
        <translation>该结论由 SoC 决定，并不适用于这个目标文件。</translation>
    </message>
    <message>
        <source>The attribute dim. For Cross, the axis of size 3; a negative one counts from the end</source>
        <translation>属性 dim。对于 Cross 是长度为 3 的轴；负数表示从末尾数起</translation>
    </message>
    <message>
        <source>The axis that Cross&apos;s `dim` names does not have size 3.</source>
        <translation>Cross 的 `dim` 所指的轴长度不是 3。</translation>
    </message>
    <message>
        <source>The binaries of an element-wise operator support only the ND format.</source>
        <translation>逐元素算子的二进制只支持 ND。</translation>
    </message>
    <message>
        <source>The binary that is built last replaces the other.</source>
        <translation>最后编译的二进制会覆盖另一个。</translation>
    </message>
    <message>
        <source>The block dim is larger than the number of cores.</source>
        <translation>Block Dim 大于核数。</translation>
    </message>
    <message>
        <source>The buffers leave no room for the scratch space that a call takes from the UB.</source>
        <translation>缓冲区没有给某个调用从 UB 中占用的临时空间留出位置。</translation>
    </message>
    <message>
        <source>The build calls it with each input, optional ones too, each output, the workspace and the tiling data. With another number it does not compile.</source>
        <translation>构建调用它时会传入每个输入（包括可选输入）、每个输出、Workspace 和 Tiling 数据。参数个数不同则无法编译。</translation>
    </message>
    <message>
        <source>The build calls the function that has the operator&apos;s type in snake case, or the name that `opInterface.value` gives.</source>
        <translation>构建调用的函数名是算子类型的下划线形式，或 `opInterface.value` 给出的名字。</translation>
    </message>
    <message>
        <source>The build compares the name letter by letter, and makes no operator for the chip that was meant. A name that could be a later chip&apos;s gives only a warning.</source>
        <translation>构建会逐字母比较名字，不会为本想写的芯片生成算子。可能是后续芯片的名字只给出警告。</translation>
    </message>
    <message>
        <source>The build defines these macros from the definition&apos;s port names. Another name does not compile, and in an `#if` it counts as 0, which is `DT_FLOAT`. It is a warning in a directive or under one.</source>
        <translation>构建根据算子定义中的端口名定义这些宏。其他名字无法编译，而在 `#if` 中会被当作 0，即 `DT_FLOAT`。位于预处理指令中或条件编译之下时是警告。</translation>
    </message>
    <message>
        <source>The build finds the file by its name and then looks for that operator&apos;s section. A file copied from another operator has no effect, and the build does not report it.</source>
        <translation>构建按文件名找到该文件，再查找对应算子的节。从其他算子复制来的文件会悄悄失效。</translation>
    </message>
    <message>
        <source>The build makes one kernel for each key that is named in a branch, and none for an `else`. With another key the launch fails. It is a warning for a 0 that a variable or function gives, which often stands for a case that is never launched.</source>
        <translation>构建为分支中写出的每个 Tiling Key 各生成一个 Kernel，不会为 `else` 生成。使用其他 Tiling Key 时启动会失败。对于由变量或函数给出的 0 是警告，因为它常常表示不会启动的情况。</translation>
    </message>
    <message>
        <source>The build matches a binary&apos;s attributes by name, and a graph passes the attributes to the tiling function in the prototype&apos;s order. It is a note where a prototype only asks for more: an extra attribute at its end, or an attribute that only the prototype requires.</source>
        <translation>构建按名字匹配二进制的属性，而图按原型中的顺序把属性传给 Tiling 函数。如果原型只是要求更多（末尾多一个属性，或只有它把某属性列为必选），则是提示。</translation>
    </message>
    <message>
        <source>The build of the operator&apos;s binaries fails.</source>
        <translation>算子二进制的构建会失败。</translation>
    </message>
    <message>
        <source>The build pairs them by that name, and so builds no binary. For the other files it is a warning: they have no effect on this operator.</source>
        <translation>构建按该名字把它们配对，因此不会编译任何二进制。对于其他文件是警告：它们对这个算子不起作用。</translation>
    </message>
    <message>
        <source>The bytes as text</source>
        <translation>以文本给出的字节</translation>
    </message>
    <message>
        <source>The bytes may be int64 or int32 words as in unit tests, a runtime log, hex digits or a
binary file. The form that suits the struct&apos;s size is taken. If bytes are missing, or no
form fits and several are possible, the fields are still shown and the exit code is 1;
--form settles it. Of an incomplete struct the leading fields are shown, also with 1.

JSON: {&quot;form&quot;, &quot;complete&quot;, &quot;fields&quot;: [{&quot;name&quot;, &quot;type&quot;, &quot;offset&quot;, &quot;value&quot;}], &quot;diagnostics&quot;}. Nested
names are joined by &quot;.&quot;. An array&apos;s value is a flat list, a value that the bytes do not
hold is null, and &quot;nan&quot; and &quot;inf&quot; are strings. --expected adds &quot;expected&quot; and &quot;differs&quot;
to each field; --set and --emit add &quot;bytes&quot;.</source>
        <translation>字节可以是单元测试中的 int64 或 int32 字、运行时日志、十六进制数字或二进制文件。
会采用与结构体大小相符的形式。如果缺少字节，或没有相符的形式而有多种可能，
仍会显示各字段，但退出码为 1；可用 --form 指定。对于不完整的结构体，
会显示开头的字段，退出码同样为 1。

JSON：{&quot;form&quot;, &quot;complete&quot;, &quot;fields&quot;: [{&quot;name&quot;, &quot;type&quot;, &quot;offset&quot;, &quot;value&quot;}], &quot;diagnostics&quot;}。
嵌套的名字用 &quot;.&quot; 连接。数组的值是一维列表，字节中没有的值为 null，
&quot;nan&quot; 和 &quot;inf&quot; 是字符串。--expected 为每个字段加上 &quot;expected&quot; 和 &quot;differs&quot;；
--set 和 --emit 会加上 &quot;bytes&quot;。</translation>
    </message>
    <message>
        <source>The bytes to decode do not have the length of the struct, or match several forms.</source>
        <translation>要解码的字节与结构体的长度不符，或同时符合多种形式。</translation>
    </message>
    <message>
        <source>The caller sees only an error code, and cannot tell which argument to change.</source>
        <translation>调用者只能看到错误码，无法知道该修改哪个参数。</translation>
    </message>
    <message>
        <source>The case on that line is not run.</source>
        <translation>该行的用例不会运行。</translation>
    </message>
    <message>
        <source>The cases, one on each line</source>
        <translation>用例，每行一个</translation>
    </message>
    <message>
        <source>The chip or its family; by default ascend910b, or else the first chip that the definition adds</source>
        <translation>芯片或其系列；不给出时为 ascend910b，否则为最先添加的芯片</translation>
    </message>
    <message>
        <source>The context gives a null pointer, so the function crashes or refuses every case. It is a warning where the code may go on without the attribute, which no caller can then set.</source>
        <translation>上下文会返回空指针，因此函数会崩溃或拒绝所有用例。如果代码没有该属性也可能继续执行则是警告，此时任何调用者都无法设置它。</translation>
    </message>
    <message>
        <source>The context gives a null pointer, so the function crashes or refuses every case. It is a warning where the code may go on without the port.</source>
        <translation>上下文会返回空指针，因此函数会崩溃或拒绝所有用例。如果代码没有该端口也可能继续执行，则是警告。</translation>
    </message>
    <message>
        <source>The conversion drops the fraction silently, so the kernel computes with another value.</source>
        <translation>转换会悄悄丢掉小数部分，因此 Kernel 会用另一个值计算。</translation>
    </message>
    <message>
        <source>The core count to pass to the tiling function</source>
        <translation>传给 Tiling 函数的核数</translation>
    </message>
    <message>
        <source>The cores without a tile do nothing.</source>
        <translation>没有分到 Tile 的核什么也不做。</translation>
    </message>
    <message>
        <source>The declaration says nothing, so the channel is inferred from the kernel&apos;s code.</source>
        <translation>该声明不起作用，因此通道由 Kernel 的代码推断。</translation>
    </message>
    <message>
        <source>The default of an `int`, `float` or `bool` attribute is not of that type.</source>
        <translation>`int`、`float` 或 `bool` 属性的默认值不是该类型。</translation>
    </message>
    <message>
        <source>The definition allows a combination that a binary.json or an ini does not have.</source>
        <translation>算子定义允许的某种组合在 binary.json 或 ini 中不存在。</translation>
    </message>
    <message>
        <source>The definition does not compile. A name that is not similar to any known name gives only a warning, since a later SDK may have it.</source>
        <translation>算子定义无法编译。与已知名字都不相近的名字只给出警告，因为后续的 SDK 可能有它。</translation>
    </message>
    <message>
        <source>The definition is read, not run. A tree gives one ini with all its operators for the
chip, in the order of their names.</source>
        <translation>只读取算子定义，不运行它。对于代码树，会生成一个 ini，按名字顺序
包含该芯片的所有算子。</translation>
    </message>
    <message>
        <source>The device gets only the low bits, so a repeat count of 256 becomes 0, and a copy moves less than it was asked to.</source>
        <translation>Device 只得到低位，因此重复 256 次等于 0 次，搬运的数据也会少于要求的量。</translation>
    </message>
    <message>
        <source>The device stops the kernel with an alignment error.</source>
        <translation>Device 会因对齐错误而停止 Kernel。</translation>
    </message>
    <message>
        <source>The dialect (AICPU, AI Core or simplified key) follows from each file&apos;s content. Ini
files of other kinds are skipped and counted, and build products are left out unless
they are named. Errors exit with 1.

JSON: diagnostics (file, line, column, endLine, endColumn, severity, rule, message,
related), checked, skipped, fixed, failures. SARIF is version 2.1.0.</source>
        <translation>方言（AICPU、AI Core 或 simplified key）由每个文件的内容决定。其他种类的
ini 文件会被跳过并计数，构建产物除非被明确指定，否则不检查。
有错误时退出码为 1。

JSON：diagnostics (file, line, column, endLine, endColumn, severity, rule, message,
related)、checked、skipped、fixed、failures。SARIF 版本为 2.1.0。</translation>
    </message>
    <message>
        <source>The dtype and format lists of a definition differ in length, or a port has no dtypes.</source>
        <translation>算子定义中数据类型列表和格式列表的长度不一致，或某个端口没有数据类型。</translation>
    </message>
    <message>
        <source>The end of each row takes a separate, padded copy.</source>
        <translation>每行的末尾需要单独做一次带填充的搬运。</translation>
    </message>
    <message>
        <source>The entries of a binary.json use different match modes for one port.</source>
        <translation>binary.json 的各条目以不同方式匹配同一个端口。</translation>
    </message>
    <message>
        <source>The entry function, where there are several</source>
        <translation>有多个入口函数时，指定其中一个</translation>
    </message>
    <message>
        <source>The fields past the end hold whatever follows in memory, often zeros.</source>
        <translation>超出末尾的字段是内存中紧随其后的任意内容，通常是零。</translation>
    </message>
    <message>
        <source>The file begins with a UTF-8 byte order mark.</source>
        <translation>文件以 UTF-8 字节顺序标记（BOM）开头。</translation>
    </message>
    <message>
        <source>The file defines no operator.</source>
        <translation>文件没有定义任何算子。</translation>
    </message>
    <message>
        <source>The file has `kernelSrc` keys, on which the vendor&apos;s scripts disagree.</source>
        <translation>文件中有 `kernelSrc` 键，官方各脚本对它的处理不一致。</translation>
    </message>
    <message>
        <source>The file that defines or includes the struct, or a folder that holds it</source>
        <translation>定义或包含该结构体的文件，或其所在的目录</translation>
    </message>
    <message>
        <source>The file to write, in place of standard output</source>
        <translation>要写入的文件，代替标准输出</translation>
    </message>
    <message>
        <source>The folder of one version</source>
        <translation>一个版本的目录</translation>
    </message>
    <message>
        <source>The folder of the other version</source>
        <translation>另一个版本的目录</translation>
    </message>
    <message>
        <source>The folder to search, links included</source>
        <translation>要搜索的目录，包括链接</translation>
    </message>
    <message>
        <source>The folder to write it into</source>
        <translation>要写入的目录</translation>
    </message>
    <message>
        <source>The framework copies only the buffer, so the kernel reads other memory. It is a warning where every output is empty, since generated aclnn code does not run the operator then.</source>
        <translation>框架只拷贝缓冲区本身，因此 Kernel 会读到其他内存。如果所有输出都为空则是警告，因为此时生成的 aclnn 代码不会运行算子。</translation>
    </message>
    <message>
        <source>The header can hold only one of them, so nothing is written.</source>
        <translation>头文件只能容纳其中一个，因此不写入任何内容。</translation>
    </message>
    <message>
        <source>The header to write</source>
        <translation>要写入的头文件</translation>
    </message>
    <message>
        <source>The header would not compile, so nothing is written.</source>
        <translation>头文件将无法编译，因此不写入任何内容。</translation>
    </message>
    <message>
        <source>The host can choose a constant tiling key for which the kernel has no `TILING_KEY_IS` branch.</source>
        <translation>Host 侧可能选择某个常量 Tiling Key，而 Kernel 没有对应的 `TILING_KEY_IS` 分支。</translation>
    </message>
    <message>
        <source>The host fills a macro tiling struct, and never saves it to the context.</source>
        <translation>Host 侧填写了用宏定义的 Tiling 结构体，却从未把它保存到上下文中。</translation>
    </message>
    <message>
        <source>The kernel allocates from an exhausted queue, dequeues from an empty one, overfills one, frees a buffer twice, or sets up more than 64 buffers.</source>
        <translation>Kernel 从已用尽的队列分配、从空队列出队、使队列溢出、重复释放缓冲区，或初始化了超过 64 个缓冲区。</translation>
    </message>
    <message>
        <source>The kernel calls `SyncAll`, and the tiling function never calls `SetScheduleMode(1)`.</source>
        <translation>Kernel 调用了 `SyncAll`，而 Tiling 函数从未调用 `SetScheduleMode(1)`。</translation>
    </message>
    <message>
        <source>The kernel could not be run to its end, so nothing is known of the rest of it.</source>
        <translation>Kernel 未能运行到结束，因此其余部分的情况未知。</translation>
    </message>
    <message>
        <source>The kernel does not compile, which shows only when its binary is built. It is a warning under `if constexpr`, where no instance may use it.</source>
        <translation>Kernel 无法编译，而这要到编译其二进制时才会暴露。位于 `if constexpr` 之下时是警告，因为可能没有实例用到它。</translation>
    </message>
    <message>
        <source>The kernel does not compute what the reference does. Integers must be equal. A float may be off by its dtype&apos;s tolerance, times the larger of 1 and the absolute expected value.</source>
        <translation>Kernel 的计算结果与参考结果不同。整数必须相等。浮点数允许的误差是其数据类型的容差乘以 1 与期望值绝对值中的较大者。</translation>
    </message>
    <message>
        <source>The kernel fits none of the shapes that the probe guessed.</source>
        <translation>Kernel 不适用于探测所猜测的任何形状。</translation>
    </message>
    <message>
        <source>The kernel gets 0, or whatever the buffer held. It is an error where the kernel divides by the field, and a warning elsewhere.</source>
        <translation>Kernel 得到的是 0 或缓冲区中原有的内容。Kernel 用该字段作除数时是错误，其他情况是警告。</translation>
    </message>
    <message>
        <source>The kernel is launched according to its recorded type, so a core that it needs is not started.</source>
        <translation>Kernel 按其记录启动，因此会缺少它需要的某种核。</translation>
    </message>
    <message>
        <source>The kernel reads a field of the tiling data that the host never sets.</source>
        <translation>Kernel 读取了 Host 侧从未设置的 Tiling 数据字段。</translation>
    </message>
    <message>
        <source>The kernel reads a field that its tiling struct does not have.</source>
        <translation>Kernel 读取了其 Tiling 结构体中没有的字段。</translation>
    </message>
    <message>
        <source>The kernel reads global memory outside a tensor or the workspace.</source>
        <translation>Kernel 读取了张量或 Workspace 之外的全局内存。</translation>
    </message>
    <message>
        <source>The kernel reads more tiling data than the host sent.</source>
        <translation>Kernel 读取的 Tiling 数据多于 Host 侧发送的数据。</translation>
    </message>
    <message>
        <source>The kernel reads or writes the UB outside the buffer that a tensor came from.</source>
        <translation>Kernel 在张量所属缓冲区之外读写 UB。</translation>
    </message>
    <message>
        <source>The kernel reads the tiling data as a struct with another layout than any that the host sends.</source>
        <translation>Kernel 读取 Tiling 数据所用结构体的布局，与 Host 侧发送的任何结构体都不同。</translation>
    </message>
    <message>
        <source>The kernel switches an atomic mode on, and never off.</source>
        <translation>Kernel 开启了原子模式，却从未关闭。</translation>
    </message>
    <message>
        <source>The kernel then works on a part of the tensor, and the rest of the output is wrong with no error.</source>
        <translation>这样 Kernel 只会处理张量的一部分，其余输出是错的，且不会报错。</translation>
    </message>
    <message>
        <source>The kernel uses `DTYPE_NAME` or `ORIG_DTYPE_NAME`, and no port has that name.</source>
        <translation>Kernel 使用了 `DTYPE_NAME` 或 `ORIG_DTYPE_NAME`，但没有端口叫这个名字。</translation>
    </message>
    <message>
        <source>The kernel uses a queue, buffer or tensor that was never set up.</source>
        <translation>Kernel 使用了从未初始化的队列、缓冲区或张量。</translation>
    </message>
    <message>
        <source>The kernel uses a vector instruction with a dtype that it lacks on this chip.</source>
        <translation>Kernel 以某种数据类型使用矢量指令，而该指令在此芯片上不支持这种类型。</translation>
    </message>
    <message>
        <source>The kernel would read its fields at different offsets than the host uses, so nothing is written.</source>
        <translation>Kernel 读取字段的偏移会与 Host 侧写入的不同，因此不写入任何内容。</translation>
    </message>
    <message>
        <source>The kernel would read bytes that differ from those that the host sends, so nothing is written.</source>
        <translation>Kernel 读到的字节会与 Host 侧发送的不同，因此不写入任何内容。</translation>
    </message>
    <message>
        <source>The kernel writes global memory outside a tensor or the workspace.</source>
        <translation>Kernel 写入了张量或 Workspace 之外的全局内存。</translation>
    </message>
    <message>
        <source>The kernel&apos;s buffers need more bytes than the chip&apos;s Unified Buffer (UB) has.</source>
        <translation>Kernel 的缓冲区所需字节数超过了芯片 Unified Buffer（UB）的容量。</translation>
    </message>
    <message>
        <source>The kernel&apos;s entry is not named after the operator.</source>
        <translation>Kernel 的入口函数没有按算子命名。</translation>
    </message>
    <message>
        <source>The kernel&apos;s entry names its arguments in a different order than the definition has its ports.</source>
        <translation>Kernel 入口函数的参数名顺序与算子定义中的端口顺序不同。</translation>
    </message>
    <message>
        <source>The kernel&apos;s entry takes a different number of arguments than the definition gives it.</source>
        <translation>Kernel 入口函数的参数个数与算子定义要求的不同。</translation>
    </message>
    <message>
        <source>The kernel&apos;s name</source>
        <translation>Kernel 的名字</translation>
    </message>
    <message>
        <source>The later definition wins, and the vendor&apos;s scripts drop the earlier one silently.</source>
        <translation>后面的定义生效，官方脚本会悄悄丢弃前面的定义。</translation>
    </message>
    <message>
        <source>The launch then has no defined number of blocks. It is a warning where every output is empty, since generated aclnn code does not run the operator then.</source>
        <translation>这样启动时 Block 数就是不确定的。如果所有输出都为空则是警告，因为此时生成的 aclnn 代码不会运行算子。</translation>
    </message>
    <message>
        <source>The layout that CSV shows</source>
        <translation>CSV 显示的布局</translation>
    </message>
    <message>
        <source>The layout to decode with</source>
        <translation>读取时依据的布局</translation>
    </message>
    <message>
        <source>The left side&apos;s file, or a folder that holds it</source>
        <translation>左侧的文件，或其所在的目录</translation>
    </message>
    <message>
        <source>The left side&apos;s layout</source>
        <translation>左侧的布局</translation>
    </message>
    <message>
        <source>The left side&apos;s struct</source>
        <translation>左侧的结构体</translation>
    </message>
    <message>
        <source>The list decides which attributes the kernel is given, and in what order.</source>
        <translation>该列表决定把哪些属性传给 Kernel，以及传递的顺序。</translation>
    </message>
    <message>
        <source>The lists of all ports pair up by position, and each column is one combination that the kernel supports. The vendor&apos;s script compares them only within a port.</source>
        <translation>所有端口的列表按位置配对，每一列是 Kernel 支持的一种组合。官方脚本只在同一个端口内比较它们。</translation>
    </message>
    <message>
        <source>The lists pair up by position. The vendor&apos;s script fails the build on the first two, and a short `unknownshape_format` leaves a combination without a format.</source>
        <translation>各列表按位置配对。前两种情况下官方脚本会使构建失败，而 `unknownshape_format` 过短会使某种组合没有格式。</translation>
    </message>
    <message>
        <source>The mean work of Cross&apos;s cores is below 75% of the busiest core&apos;s.</source>
        <translation>Cross 各核的平均工作量低于最忙的核的 75%。</translation>
    </message>
    <message>
        <source>The message contains the compiler&apos;s errors. Pass what is missing with -I, -D or --tiling-header.</source>
        <translation>消息中有编译器的错误信息。用 -I、-D 或 --tiling-header 补上缺少的内容。</translation>
    </message>
    <message>
        <source>The message is the compiler&apos;s. The code is wrong, or it uses a name of the SDK that the stand-in headers lack.</source>
        <translation>消息来自编译器。要么代码有误，要么它用到了替身头文件中没有的 SDK 名字。</translation>
    </message>
    <message>
        <source>The message names the file and the cause.</source>
        <translation>消息中给出了文件和原因。</translation>
    </message>
    <message>
        <source>The mode is a state of the core. It turns each later copy out into an atomic one, also in code that is fused after this kernel.</source>
        <translation>该模式是核的一种状态。它会把之后的每次搬出都变成原子操作，融合在此 Kernel 之后的代码也不例外。</translation>
    </message>
    <message>
        <source>The mode stays set on the core. Each later copy to global memory, also by the next kernel, then adds to what is there instead of replacing it.</source>
        <translation>该模式会一直留在核上。之后每次向全局内存的搬运（包括下一个 Kernel 的）都会累加到原有内容上，而不是覆盖它。</translation>
    </message>
    <message>
        <source>The maximum number of calls in one case; 50 million by default</source>
        <translation>一个用例最多允许的调用次数；默认为 5000 万</translation>
    </message>
    <message>
        <source>The name of a port, file or function is in quotes.</source>
        <translation>端口名、文件名或函数名带有引号。</translation>
    </message>
    <message>
        <source>The names of the files to read</source>
        <translation>要读取的文件名</translation>
    </message>
    <message>
        <source>The number of arguments</source>
        <translation>参数个数</translation>
    </message>
    <message>
        <source>The number of blocks; replay takes up to 32</source>
        <translation>Block 数；replay 最多支持 32 个</translation>
    </message>
    <message>
        <source>The operator divides by zero, gets a signal, throws, exits or asks for too much memory.</source>
        <translation>算子除以零、收到信号、抛出异常、退出，或申请了过多内存。</translation>
    </message>
    <message>
        <source>The operator does not build, and the struct has no layout.</source>
        <translation>算子无法构建，该结构体也没有布局。</translation>
    </message>
    <message>
        <source>The operator does not finish a case in time.</source>
        <translation>算子未能按时完成某个用例。</translation>
    </message>
    <message>
        <source>The operator ends when its busiest core ends, so the other cores wait.</source>
        <translation>算子要等最忙的核结束才结束，因此其他核只能等待。</translation>
    </message>
    <message>
        <source>The operator is not built for that chip, so the result is of code that was written for another.</source>
        <translation>算子并未为该芯片构建，因此结果来自为其他芯片编写的代码。</translation>
    </message>
    <message>
        <source>The operator uses a computation that only the vendor&apos;s code has.</source>
        <translation>算子用到了只有官方代码才有的计算。</translation>
    </message>
    <message>
        <source>The operator will read a case differently from what the case&apos;s author probably intended.</source>
        <translation>算子对某个用例的理解可能与用例作者的本意不同。</translation>
    </message>
    <message>
        <source>The operator&apos;s code does not compile or link.</source>
        <translation>算子的代码无法编译或链接。</translation>
    </message>
    <message>
        <source>The operator&apos;s code fails before its tiling function is called.</source>
        <translation>算子的代码在 Tiling 函数被调用之前就失败了。</translation>
    </message>
    <message>
        <source>The operator&apos;s folder</source>
        <translation>算子的目录</translation>
    </message>
    <message>
        <source>The port then gets no dtypes or shape from it.</source>
        <translation>这样该端口就无法从它得到数据类型或形状。</translation>
    </message>
    <message>
        <source>The ports of an operator list different numbers of combinations.</source>
        <translation>一个算子的各端口列出的组合数不同。</translation>
    </message>
    <message>
        <source>The rest of the file is not read, so nothing can be said about what it defines.</source>
        <translation>文件的其余部分没有读取，因此无法判断它定义了什么。</translation>
    </message>
    <message>
        <source>The result of a case depends on the case that ran before it.</source>
        <translation>用例的结果取决于在它之前运行的用例。</translation>
    </message>
    <message>
        <source>The result of a case differs from its `expect`.</source>
        <translation>用例的结果与其 `expect` 不同。</translation>
    </message>
    <message>
        <source>The results are those of the cases without it, which may not be what was meant.</source>
        <translation>得到的是没有它时的用例结果，这可能不是本意。</translation>
    </message>
    <message>
        <source>The results of atvoss, matmul tiling and scratch-size queries are those of that checkout.</source>
        <translation>atvoss、Matmul Tiling 和临时空间大小查询的结果来自该本地仓库。</translation>
    </message>
    <message>
        <source>The right side&apos;s file or folder, if it is another</source>
        <translation>右侧的文件或目录（如果不同）</translation>
    </message>
    <message>
        <source>The right side&apos;s layout</source>
        <translation>右侧的布局</translation>
    </message>
    <message>
        <source>The right side&apos;s struct, if it has another name</source>
        <translation>右侧的结构体（如果名字不同）</translation>
    </message>
    <message>
        <source>The rule to explain</source>
        <translation>要解释的规则</translation>
    </message>
    <message>
        <source>The runtime keeps one match mode for each port. Where the entries differ, the build leaves the operator out of its index of binaries.</source>
        <translation>运行时对每个端口只保留一种匹配模式。各条目不一致时，构建不会把该算子加入二进制索引。</translation>
    </message>
    <message>
        <source>The runtime launches at most 65,535 blocks. Up to that number it is a warning: the blocks take turns on the cores, which is legal, but a kernel that calls SyncAll then waits forever.</source>
        <translation>运行时最多启动 65,535 个 Block。不超过此数时是警告：各 Block 轮流使用各核，这是合法的，但调用 SyncAll 的 Kernel 会永远等待。</translation>
    </message>
    <message>
        <source>The runtime refuses to launch it. It is a warning where every output is empty, since generated aclnn code does not run the operator then.</source>
        <translation>运行时会拒绝启动它。如果所有输出都为空则是警告，因为此时生成的 aclnn 代码不会运行算子。</translation>
    </message>
    <message>
        <source>The bytes to compare with, from a file</source>
        <translation>用于比较的字节，来自文件</translation>
    </message>
    <message>
        <source>The second combination adds nothing. Often it is a copy in which someone forgot to change a dtype.</source>
        <translation>第二个没有增加任何内容。它常常是复制之后忘了修改数据类型。</translation>
    </message>
    <message>
        <source>The second replaces the first, so the operator has one fewer than it seems, and all later ones move up.</source>
        <translation>第二个会覆盖第一个，因此算子实际上比看起来少一个，后面的都会前移。</translation>
    </message>
    <message>
        <source>The struct</source>
        <translation>结构体</translation>
    </message>
    <message>
        <source>The stub has the entry&apos;s name and its parameters, except the tiling data, which
a replay build passes separately. It is a batch stub unless --blocks is given.</source>
        <translation>桩代码使用入口函数的名字和除 Tiling 数据之外的参数，Tiling 数据由
replay 构建单独传递。除非给出 --blocks，否则生成批量桩代码。</translation>
    </message>
    <message>
        <source>The stubs are byte for byte those of the vendor&apos;s kernel_entry.py.</source>
        <translation>桩代码与官方 kernel_entry.py 生成的逐字节相同。</translation>
    </message>
    <message>
        <source>The test passes the kernel different bytes than the host sends, so it proves nothing about the real operator. It is a note if only a type differs.</source>
        <translation>测试传给 Kernel 的字节与 Host 侧发送的不同，因此不能证明真实算子的任何行为。仅类型不同时是提示。</translation>
    </message>
    <message>
        <source>The tiling data is larger than its buffer.</source>
        <translation>Tiling 数据大于它的缓冲区。</translation>
    </message>
    <message>
        <source>The tiling function accepts the shape. The kernel then leaves elements unwritten, or treats the wrong three elements as a vector.</source>
        <translation>Tiling 函数会接受该形状。之后 Kernel 会漏写一些元素，或把错误的三个元素当作一个向量。</translation>
    </message>
    <message>
        <source>The tiling function chooses a key that no branch or template of the kernel serves.</source>
        <translation>Tiling 函数选择的 Tiling Key 没有对应的 Kernel 分支或模板。</translation>
    </message>
    <message>
        <source>The tiling function needs an attribute that the definition does not declare.</source>
        <translation>Tiling 函数需要算子定义中未声明的属性。</translation>
    </message>
    <message>
        <source>The tiling function reads the values of an input that is not marked as value-dependent.</source>
        <translation>Tiling 函数读取了未标记为值依赖的输入的值。</translation>
    </message>
    <message>
        <source>The tiling function refused the case, crashed or hung, so the case has no numbers.</source>
        <translation>Tiling 函数拒绝了该用例、崩溃或卡死，因此该用例没有数据。</translation>
    </message>
    <message>
        <source>The tiling function refuses a case and logs no error.</source>
        <translation>Tiling 函数拒绝了某个用例，却没有记录错误日志。</translation>
    </message>
    <message>
        <source>The tree&apos;s own build would fetch that commit. A tiling key, such as that of a reduce operator, can differ between commits.</source>
        <translation>代码树自己的构建会获取那个提交。Tiling Key（例如归约算子的）在不同提交之间可能不同。</translation>
    </message>
    <message>
        <source>The type that each argument points to</source>
        <translation>每个参数指向的类型</translation>
    </message>
    <message>
        <source>The values may come from the wrong bytes. It is an error where bytes are missing and the form is only a guess.</source>
        <translation>这些值可能取自错误的字节。缺少字节且形式只是猜测时是错误。</translation>
    </message>
    <message>
        <source>The vendor&apos;s build makes a binary only for the keys that `TILING_KEY_IS` names or `ASCENDC_TPL_SEL` selects. The launch of any other fails.</source>
        <translation>官方构建只为 `TILING_KEY_IS` 写出或 `ASCENDC_TPL_SEL` 选中的 Tiling Key 生成二进制。使用其他 Tiling Key 时启动会失败。</translation>
    </message>
    <message>
        <source>The vendor&apos;s build stops with &apos;must provide default kernel type&apos;.</source>
        <translation>官方构建会停止并报告 &apos;must provide default kernel type&apos;。</translation>
    </message>
    <message>
        <source>The vendor&apos;s compiler failed on a kernel.</source>
        <translation>官方编译器编译某个 Kernel 失败。</translation>
    </message>
    <message>
        <source>The vendor&apos;s compiler refuses the call, or the call does nothing and leaves its target as it was.</source>
        <translation>官方编译器会拒绝该调用，或者该调用什么也不做，目标保持原样。</translation>
    </message>
    <message>
        <source>The vendor&apos;s reader keeps the spaces: `attr.list = a` has the key `list ` and the value ` a`. It is an error where the script then misses a header, a required key or a word that it checks, and a warning elsewhere. `ini json` reads the line without the spaces, and only warns.</source>
        <translation>官方的读取程序会保留空格：`attr.list = a` 的键是 `list `，值是 ` a`。如果脚本因此找不到节头、必需的键或它要检查的词，则是错误，其他情况是警告。`ini json` 读取该行时会去掉空格，并且只给出警告。</translation>
    </message>
    <message>
        <source>The vendor&apos;s reader does not support comments. Most comments with `=` crash it, and it skips a header with text after it, so that the operator is lost: these are errors. The rest are warnings: a commented-out key is copied into the JSON, and older releases crash on any comment. `ini json` reads the file without its comments, and only warns.</source>
        <translation>官方的读取程序不识别注释。大多数含 `=` 的注释会使它崩溃，节头后面有文本时它会跳过该节头而丢掉算子：这些是错误。其余是警告：被注释掉的键会进入 JSON，较早的版本遇到任何注释都会崩溃。`ini json` 读取文件时会去掉注释，并且只给出警告。</translation>
    </message>
    <message>
        <source>The vendor&apos;s script crashes on it.</source>
        <translation>官方脚本会因此崩溃。</translation>
    </message>
    <message>
        <source>The vendor&apos;s script expands values as Python&apos;s configparser does, and crashes on any other `%`.</source>
        <translation>官方脚本按 Python configparser 的方式展开值，遇到其他任何 `%` 都会崩溃。</translation>
    </message>
    <message>
        <source>The vendor&apos;s script fails the build.</source>
        <translation>官方脚本会使构建失败。</translation>
    </message>
    <message>
        <source>The vendor&apos;s script reports it, yet writes its JSON and exits with 0. `dtype` and `paramType` belong to AI Core files.</source>
        <translation>官方脚本会报告它，但仍写出 JSON 并以 0 退出。`dtype` 和 `paramType` 属于 AI Core 文件。</translation>
    </message>
    <message>
        <source>The vendor&apos;s script takes only `opInfo`, `inputN`, `outputN`, `dynamic_inputN` and `dynamic_outputN`. It reports any other, yet writes its JSON and exits with 0.</source>
        <translation>官方脚本只接受 `opInfo`、`inputN`、`outputN`、`dynamic_inputN` 和 `dynamic_outputN`。遇到其他组它会报告，但仍写出 JSON 并以 0 退出。</translation>
    </message>
    <message>
        <source>The vendor&apos;s scripts pass any key on, and the runtime ignores what it does not know. CANN 8.1 ships `opInfo.fomatAgnostic` and `opInfo.kernelso`.</source>
        <translation>官方脚本会原样传递任何键，运行时会忽略不认识的键。CANN 8.1 中就有 `opInfo.fomatAgnostic` 和 `opInfo.kernelso`。</translation>
    </message>
    <message>
        <source>The vendor&apos;s scripts pass it on unchecked.</source>
        <translation>官方脚本不做检查就原样传递它。</translation>
    </message>
    <message>
        <source>The vendor&apos;s scripts pass it on unchecked. A simplified-key mode is a whole number or `None`.</source>
        <translation>官方脚本不做检查就原样传递它。simplified-key 的模式是整数或 `None`。</translation>
    </message>
    <message>
        <source>The vendor&apos;s scripts pass the empty name on, and no kernel has that name.</source>
        <translation>官方脚本会原样传递空名字，而没有 Kernel 叫这个名字。</translation>
    </message>
    <message>
        <source>The vendor&apos;s tiling function divides by zero before it reaches its branch for an empty tensor. Opwright shows the result of that branch.</source>
        <translation>官方的 Tiling 函数在到达空张量分支之前就会除以零。Opwright 显示的是该分支的结果。</translation>
    </message>
    <message>
        <source>There is no C++ compiler, or the build cache cannot be written. The operator&apos;s code is not the cause.</source>
        <translation>没有 C++ 编译器，或无法写入构建缓存。这不是算子代码的问题。</translation>
    </message>
    <message>
        <source>They are copied into the JSON, and most of the vendor&apos;s own files do not have them.</source>
        <translation>它们会进入 JSON，而官方自己的文件大多不带它们。</translation>
    </message>
    <message>
        <source>This compiles and runs the C++ in DIR, with your permissions.

A case is one line of JSON: inputs and outputs (each shape, dtype, and optionally format,
originShape, originFormat, and constHex for a constant&apos;s bytes) and attrs in order (name,
type, value). Optional are soc (a chip that the definition lists), cores, ub, deterministic,
operator (a folder below DIR), opType, irInstances (tensors per declared input) and
tilingCap (4096). Attributes left out at the end take their defaults from the definition.
No case sees what an earlier one left in the operator&apos;s globals.

Each case gives one line of JSON: ok, blockDim (null if never set), tilingKey, workspaces,
tilingData (int64 words, as in expectTilingData) and tilingHex; and where there are any,
fault (how it crashed or hung), hazards, warnings (about the case itself) and log. A case
that is refused, crashes or hangs is a result, and the exit code stays 0. A line that cannot
be run has error instead; the others still run, and the exit code is not 0.

A case may have expect, with ok, blockDim, tilingKey, workspaces, outputShapes, and tilingData
or its first words as tilingDataStart. Where the result differs, the line has differences
(field, expected, actual); tiling data is compared by the fields of its struct.</source>
        <translation>这会以你的权限编译并运行 DIR 中的 C++ 代码。

一个用例是一行 JSON：inputs 和 outputs（各有 shape、dtype，还可以有 format、
originShape、originFormat，以及表示常量字节的 constHex）和按顺序排列的 attrs
（name、type、value）。可选的有 soc（算子定义中列出的芯片）、cores、ub、deterministic、
operator（DIR 下的目录）、opType、irInstances（每个已声明输入的张量个数）和
tilingCap（4096）。末尾省略的属性取算子定义中的默认值。
任何用例都看不到之前的用例留在算子全局变量中的内容。

每个用例输出一行 JSON：ok、blockDim（从未设置时为 null）、tilingKey、workspaces、
tilingData（int64 字，同 expectTilingData）和 tilingHex；如果有，还包括
fault（如何崩溃或卡死）、hazards、warnings（关于用例本身）和 log。被拒绝、崩溃或
卡死的用例也是一种结果，退出码仍为 0。无法运行的行改为给出 error；
其他行照常运行，退出码不为 0。

用例可以有 expect，其中有 ok、blockDim、tilingKey、workspaces、outputShapes，以及
tilingData 或表示其开头几个字的 tilingDataStart。结果不同时，该行会有 differences
（field、expected、actual）；Tiling 数据按其结构体的字段比较。</translation>
    </message>
    <message>
        <source>This compiles and runs the C++ in DIR, with your permissions.

It runs shape inference, the tiling function and the kernel. It tries scalar, empty and
one-element tensors, sizes around multiples of 32 bytes, of the core count and of the
operator&apos;s own tiles, and up to 6.4 billion elements, in each combination of dtypes and
formats on each chip that the definition lists. It also varies the other inputs, attributes,
constants, optional inputs and deterministic mode. The options change the case that these are
made from; --dtype makes it the only dtype, and an option that concerns the chip makes it the
only chip.

It exits 1 for an error, or if no case was tiled. JSON has opType, cases, accepted,
kernelRuns, chips, remarks (the findings that have no case) and findings. Each finding has
rule, severity, message, file, line, advice, cases, and its smallest case, which tile and
trace read; kept-state also has earlierCase.</source>
        <translation>这会以你的权限编译并运行 DIR 中的 C++ 代码。

它会运行形状推导、Tiling 函数和 Kernel。它在算子定义列出的每款芯片上，对数据类型
和格式的每种组合，尝试标量、空张量和单元素张量，32 字节、核数和算子自身 Tile
的整数倍附近的大小，以及多达 64 亿个元素。它还会改变其他输入、属性、常量、
可选输入和确定性模式。各选项修改的是生成这些用例的起始用例；--dtype 使它成为
唯一的数据类型，与芯片有关的选项使它成为唯一的芯片。

有错误或没有用例完成 Tiling 时，退出码为 1。JSON 中有 opType、cases、accepted、
kernelRuns、chips、remarks（没有用例的检查结果）和 findings。每个检查结果有
rule、severity、message、file、line、advice、cases，以及可供 tile 和 trace 读取的
最小用例；kept-state 还有 earlierCase。</translation>
    </message>
    <message>
        <source>This compiles and runs the C++ in DIR, with your permissions.

The cases are those of &apos;tile&apos;. Every output&apos;s shape is inferred, also where the case gives
one, and so is each dtype that it leaves out. A case without outputs gets the declared ones.
An axis size of -1 is unknown, and the shape [-2] has an unknown rank.

Each case gives one line of JSON: ok, outputShapes and outputDtypes; and where there are any,
fault (how it crashed or hung), hazards, warnings (about the case itself) and log. A case
that is refused, crashes or hangs is a result, and the exit code stays 0. A line that cannot
be run has error instead; the others still run, and the exit code is not 0.</source>
        <translation>这会以你的权限编译并运行 DIR 中的 C++ 代码。

用例与 &apos;tile&apos; 的相同。每个输出的形状都会推导，即使用例已给出；用例省略的数据类型
也会推导。没有 outputs 的用例使用已声明的输出。
维度为 -1 表示未知，形状 [-2] 表示维数未知。

每个用例输出一行 JSON：ok、outputShapes 和 outputDtypes；如果有，还包括
fault（如何崩溃或卡死）、hazards、warnings（关于用例本身）和 log。被拒绝、崩溃或
卡死的用例也是一种结果，退出码仍为 0。无法运行的行改为给出 error；
其他行照常运行，退出码不为 0。</translation>
    </message>
    <message>
        <source>This compiles and runs the C++ in DIR, with your permissions.

The cases are those of tile. Each goes through shape inference, the tiling function and the
kernel. By default only the ranges that the kernel touches are traced, which is quick for
any size. The kernel computes values if a tensor has file, a .npy or raw .bin file that an
input is read from or an output is written to, or if an output has expectFile, which it is
compared with. Those paths are relative to the file of cases.

Each case gives one line of JSON: the members of tile; kernel, with ran, ubBytes, ubLimit,
tiles, coverage, buffers and cores; and hazards, the findings, each with rule, severity,
message, file and line. What the kernel prints is in log. A finding is a result, and the
exit code stays 0 unless --strict is given. A line that cannot be run has error; the others
still run, and the exit code is not 0.</source>
        <translation>这会以你的权限编译并运行 DIR 中的 C++ 代码。

用例与 tile 的相同。每个用例依次经过形状推导、Tiling 函数和 Kernel。默认只跟踪
Kernel 访问的范围，因此任何大小都很快。如果张量有 file（用来读入输入或写出输出的
.npy 或原始 .bin 文件），或输出有用来比较的 expectFile，Kernel 就会计算数值。
这些路径相对于用例文件。

每个用例输出一行 JSON：tile 的各成员；kernel，其中有 ran、ubBytes、ubLimit、
tiles、coverage、buffers 和 cores；以及 hazards，即检查结果，各有 rule、severity、
message、file 和 line。Kernel 打印的内容在 log 中。检查结果也是一种结果，
除非给出 --strict，否则退出码仍为 0。无法运行的行会有 error；其他行照常运行，
退出码不为 0。</translation>
    </message>
    <message>
        <source>This compiles and runs the C++ in both folders, with your permissions.
The case and its ranges are given as for sweep, and start from the definition of NEW. They
run on each chip that either version lists, unless an option concerns the chip.

A case has changed if its result (tiled, refused, crash or hang), block dim, tiling key,
any workspace or the tiling data has. Fields are matched by name. JSON has cases, tiled (by
either version), changed, chips, remarks and listed, each listed case with line, soc, its
swept values and differences (what, before, after).</source>
        <translation>这会以你的权限编译并运行两个目录中的 C++ 代码。用例及其范围的给法与 sweep 相同，
并从 NEW 的算子定义开始。它们在任一版本列出的每款芯片上运行，除非有与芯片有关的选项。

如果用例的结果（完成 Tiling、被拒绝、崩溃或卡死）、Block Dim、Tiling Key、任一
Workspace 或 Tiling 数据有变化，就算作有变化。字段按名字匹配。JSON 中有 cases、
tiled（任一版本完成的）、changed、chips、remarks 和 listed，listed 中每个用例有
line、soc、扫描的取值和 differences（what、before、after）。</translation>
    </message>
    <message>
        <source>This compiles and runs the tests in DIR, with your permissions. It reads
those that fill a TilingContextPara, and names each test that gives no case. The exit code
is 1 if no test gives a case.

Each case is one line of JSON, as &apos;tile&apos; reads it. why is the name of the test. expect has
those of ok, blockDim, tilingKey, workspaces, tilingData and tilingDataStart that it asserts.</source>
        <translation>这会以你的权限编译并运行 DIR 中的测试。它读取填写 TilingContextPara 的测试，
并指出每个没有给出用例的测试。如果都没有给出，退出码为 1。

每个用例是一行 JSON，可供 &apos;tile&apos; 读取。why 是测试的名字。expect 包含
ok、blockDim、tilingKey、workspaces、tilingData 和 tilingDataStart 中测试所断言的那些。</translation>
    </message>
    <message>
        <source>This machine cannot build the operator.</source>
        <translation>这台机器无法构建该算子。</translation>
    </message>
    <message>
        <source>Those bytes keep what the memory held before. `DataCopy` causes this silently, since it rounds its length down to 32 bytes. An output that is also an input, has an `InitValue` or is written with atomics may be written in part.</source>
        <translation>这些字节保留着内存中原有的内容。`DataCopy` 会悄悄造成这种情况，因为它把长度向下对齐到 32 字节。同时也是输入、带有 `InitValue` 或用原子操作写入的输出可以只写一部分。</translation>
    </message>
    <message>
        <source>The scripts of ops-math and ops-nn leave these keys out of the JSON, and so does `ini json`. The scripts of CANN 8.1, asc-devkit and asc-tools keep them. This is reported once per file, also by `ini json`.</source>
        <translation>ops-math 和 ops-nn 的脚本不把它们写入 JSON，`ini json` 也是如此。CANN 8.1、asc-devkit 和 asc-tools 的脚本会保留它们。每个文件只提示一次，`ini json` 也会提示。</translation>
    </message>
    <message>
        <source>Tile a tensor as the vendor&apos;s Cross operator does, and show what goes wrong.</source>
        <translation>像官方 Cross 算子那样对张量做 Tiling，并显示出错之处。</translation>
    </message>
    <message>
        <source>Tile each row of a CSV file</source>
        <translation>对 CSV 文件的每一行做 Tiling</translation>
    </message>
    <message>
        <source>Tile every case in a range of shapes, attributes, UB sizes or core counts.</source>
        <translation>对形状、属性、UB 大小或核数范围内的每个用例做 Tiling。</translation>
    </message>
    <message>
        <source>Tiling data is copied for every launch, and padding carries nothing.</source>
        <translation>每次启动都要拷贝 Tiling 数据，而填充不携带任何信息。</translation>
    </message>
    <message>
        <source>Tiling or inference reads an attribute past the last one that is declared.</source>
        <translation>Tiling 或形状推导读取的属性超出了已声明的最后一个。</translation>
    </message>
    <message>
        <source>Tiling or inference reads an input or output past the last one that is declared.</source>
        <translation>Tiling 或形状推导读取的输入或输出超出了已声明的最后一个。</translation>
    </message>
    <message>
        <source>Tiling or inference reads the values of an input that is not marked `ValueDepend`.</source>
        <translation>Tiling 或形状推导读取了未标记 `ValueDepend` 的输入的值。</translation>
    </message>
    <message>
        <source>For configparser, an indented line continues the previous value. The key is lost and the value is corrupted, with no message.</source>
        <translation>对 configparser 来说，缩进的行是上一个值的延续。该键会丢失，值也被破坏，且没有任何消息。</translation>
    </message>
    <message>
        <source>To use another, name it with --library or in .opwright.json.</source>
        <translation>要使用其他本地仓库，请用 --library 或在 .opwright.json 中指定。</translation>
    </message>
    <message>
        <source>Transpose the tensor so that more elements follow the axis of size 3.</source>
        <translation>转置张量，使长度为 3 的轴之后有更多元素。</translation>
    </message>
    <message>
        <source>Turn tiling bytes into a struct&apos;s fields, and edited fields back into bytes.</source>
        <translation>把 Tiling 字节解码为结构体的字段，并把修改后的字段转换回字节。</translation>
    </message>
    <message>
        <source>Two combinations of a definition have the same dtypes and formats.</source>
        <translation>算子定义中的两种组合有相同的数据类型和格式。</translation>
    </message>
    <message>
        <source>Two cores use `GlobalTensor::SetValue` within one 64-byte cache line.</source>
        <translation>两个核在同一个 64 字节的 Cache Line 内使用 `GlobalTensor::SetValue`。</translation>
    </message>
    <message>
        <source>Two cores write the same bytes of global memory, with no atomic mode or barrier between them.</source>
        <translation>两个核写入全局内存的相同字节，其间没有原子模式或同步屏障。</translation>
    </message>
    <message>
        <source>Two different structs for the generated header have one name.</source>
        <translation>生成头文件所需的两个不同结构体同名。</translation>
    </message>
    <message>
        <source>Two entries of a binary.json have one bin_filename.</source>
        <translation>binary.json 的两个条目有相同的 bin_filename。</translation>
    </message>
    <message>
        <source>Two inputs, or two outputs, have the same name.</source>
        <translation>两个输入或两个输出同名。</translation>
    </message>
    <message>
        <source>Two versions of an operator tile one case differently.</source>
        <translation>算子的两个版本对同一个用例的 Tiling 结果不同。</translation>
    </message>
    <message>
        <source>Under a UTF-8 locale both of the vendor&apos;s scripts crash on it, so the file builds on one machine and not on the next.</source>
        <translation>在 UTF-8 区域设置下，官方的两个脚本都会因此崩溃，所以该文件在一台机器上能构建，换一台就不行。</translation>
    </message>
    <message>
        <source>Use `GetOptionalInputShape` or `GetRequiredInputShape` and similar calls, which count the declared ports. `--fix` does so for an error.</source>
        <translation>改用 `GetOptionalInputShape`、`GetRequiredInputShape` 等按已声明端口计数的接口。对于错误，`--fix` 会自动替换。</translation>
    </message>
    <message>
        <source>Use one of the six types, such as KERNEL_TYPE_AIV_ONLY.</source>
        <translation>使用六种类型之一，例如 KERNEL_TYPE_AIV_ONLY。</translation>
    </message>
    <message>
        <source>Use one of them. `--fix` corrects letter case.</source>
        <translation>使用其中之一。仅大小写不同时，`--fix` 会修复。</translation>
    </message>
    <message>
        <source>Use one struct on both sides, from one header.</source>
        <translation>两侧使用同一个头文件中的同一个结构体。</translation>
    </message>
    <message>
        <source>Use smaller tiles, or pass more data in each call.</source>
        <translation>使用更小的 Tile，或让一次调用处理更多数据。</translation>
    </message>
    <message>
        <source>Use the family&apos;s name in lower case. --fix corrects letter case and a chip&apos;s full name.</source>
        <translation>使用小写的系列名。--fix 会改正大小写和芯片全名。</translation>
    </message>
    <message>
        <source>Use the name of the definition&apos;s class. --fix corrects letter case and underscores.</source>
        <translation>使用算子定义的类名。--fix 会改正大小写和下划线。</translation>
    </message>
    <message>
        <source>Use the names and types of the definition. --fix corrects letter case and underscores in a binary.json.</source>
        <translation>使用算子定义中的名字和类型。--fix 会改正 binary.json 中的大小写和下划线。</translation>
    </message>
    <message>
        <source>Use the port&apos;s name in capitals, or rename the port.</source>
        <translation>使用端口名的大写形式，或重命名端口。</translation>
    </message>
    <message>
        <source>Use the vendor&apos;s constant. --fix corrects letter case; any other guess is only offered.</source>
        <translation>使用官方的常量。--fix 会改正大小写；其他猜测只供选用。</translation>
    </message>
    <message>
        <source>Use this in place of the nearest .opwright.json</source>
        <translation>用它代替最近的 .opwright.json</translation>
    </message>
    <message>
        <source>What cannot be read is not checked.</source>
        <translation>无法读取的内容不会被检查。</translation>
    </message>
    <message>
        <source>The unknown part is not compared with the operator&apos;s other files.</source>
        <translation>未知的内容不会与算子的其他文件比较。</translation>
    </message>
    <message>
        <source>What it defines is unknown, so the structs that depend on it are incomplete.</source>
        <translation>它定义的内容未知，因此依赖它的结构体是不完整的。</translation>
    </message>
    <message>
        <source>Which evidence to use</source>
        <translation>判断的依据</translation>
    </message>
    <message>
        <source>What to record, separated by commas</source>
        <translation>要记录的指标，用逗号分隔</translation>
    </message>
    <message>
        <source>Where in the struct the input starts; negative if the struct starts later</source>
        <translation>输入从结构体的哪个位置开始；结构体在更后面开始时为负数</translation>
    </message>
    <message>
        <source>Which operator, where the folder defines several</source>
        <translation>目录中定义了多个算子时，指定其中一个</translation>
    </message>
    <message>
        <source>With the axis of size 3 last, or with an 8-bit dtype, the kernel computes one vector at a time, which is slow.</source>
        <translation>长度为 3 的轴在最后，或数据类型为 8 位时，Kernel 一次只计算一个向量，速度很慢。</translation>
    </message>
    <message>
        <source>Without OP_ADD the build makes no operator of the class. Nothing can be compared with a definition either. It is a note where no source looks like a definition, since the definition may be elsewhere.</source>
        <translation>没有 OP_ADD，构建就不会把该类生成为算子，也无法与算子定义做任何比较。如果没有源文件看起来像算子定义则是提示，因为它可能在别处。</translation>
    </message>
    <message>
        <source>Without a kernel library it cannot run. The vendor&apos;s script notices, but its warning is switched off.</source>
        <translation>没有 Kernel 库它就无法运行。官方脚本能发现这一点，但它的警告被关闭了。</translation>
    </message>
    <message>
        <source>Without that mode the cores may start one by one. Two such kernels on different streams can then each hold some cores and wait for the rest forever.</source>
        <translation>没有该模式时，各核可能逐个启动。不同流上的两个这样的 Kernel 可能各占一部分核，并永远等待其余的核。</translation>
    </message>
    <message>
        <source>Write `%%` for a percent sign.</source>
        <translation>百分号请写成 `%%`。</translation>
    </message>
    <message>
        <source>Write `True` or `False`.</source>
        <translation>请写 `True` 或 `False`。</translation>
    </message>
    <message>
        <source>Write `[Name]` or `group.field=value`.</source>
        <translation>请写成 `[Name]` 或 `group.field=value`。</translation>
    </message>
    <message>
        <source>Create a small, correct operator to start from.</source>
        <translation>生成一个小而正确的算子作为起点。</translation>
    </message>
    <message>
        <source>Write decimal digits, with no unit.</source>
        <translation>请写十进制数字，不带单位。</translation>
    </message>
    <message>
        <source>Write it as `group.field`. A key that only serves `%(key)s` belongs under `[DEFAULT]`, where it is not reported.</source>
        <translation>请写成 `group.field`。只用于 `%(key)s` 的键应放在 `[DEFAULT]` 下，在那里不会被报告。</translation>
    </message>
    <message>
        <source>Write the AI Core ini that the vendor&apos;s build generates from a definition.</source>
        <translation>写出官方构建根据算子定义生成的 AI Core ini。</translation>
    </message>
    <message>
        <source>Write the bytes to a binary file</source>
        <translation>把字节写入二进制文件</translation>
    </message>
    <message>
        <source>Write the placeholder entry of a replay build.</source>
        <translation>写出 replay 构建的占位入口函数。</translation>
    </message>
    <message>
        <source>Write the stub to this file</source>
        <translation>把桩代码写入此文件</translation>
    </message>
    <message>
        <source>Your checkout of opbase or asc-devkit</source>
        <translation>你的 opbase 或 asc-devkit 本地仓库</translation>
    </message>
    <message>
        <source>Your operator&apos;s folder, which is compiled and run; Cross by default</source>
        <translation>你的算子目录，它会被编译并运行；不给出时为 Cross</translation>
    </message>
    <message>
        <source>`--fix` removes the spaces from a list that is on one line.</source>
        <translation>列表写在一行内时，`--fix` 会去掉其中的空格。</translation>
    </message>
    <message>
        <source>`--fix` gives the line the indent of the key above.</source>
        <translation>`--fix` 会把该行的缩进改为与上一个键相同。</translation>
    </message>
    <message>
        <source>`--fix` removes it.</source>
        <translation>`--fix` 会删除它。</translation>
    </message>
    <message>
        <source>`--fix` removes spaces around the name, unless it would then be `DEFAULT` or the name of another operator.</source>
        <translation>`--fix` 会删除名字两侧的空格，除非删除后它会变成 `DEFAULT` 或另一个算子的名字。</translation>
    </message>
    <message>
        <source>`--fix` removes them from a plain name.</source>
        <translation>对于普通的名字，`--fix` 会删除它们。</translation>
    </message>
    <message>
        <source>`--fix` removes them.</source>
        <translation>`--fix` 会删除它们。</translation>
    </message>
    <message>
        <source>`--fix` replaces them, except in free text and on a line that holds other Chinese text.</source>
        <translation>`--fix` 会替换它们，但自由文本和含有其他中文的行除外。</translation>
    </message>
    <message>
        <source>`--fix` corrects the spelling where the value is clearly true or false.</source>
        <translation>对于明显表示 true 或 false 的值，`--fix` 会改正写法。</translation>
    </message>
    <message>
        <source>`AllocTensor` waits forever when no buffer is free. The other mistakes hand out a wrong buffer, or leave the pipes&apos; flags unpaired.</source>
        <translation>没有空闲缓冲区时，`AllocTensor` 会永远等待。其他几种错误会给出错误的缓冲区，或使流水的标志不配对。</translation>
    </message>
    <message>
        <source>`GetInputShape` and its like count only the tensors that are given. In a graph, each input after one that is left out moves up. Generated aclnn code keeps its place, but gives it a description all the same. It is an error where the call is to tell whether an input is given, and a warning elsewhere.</source>
        <translation>`GetInputShape` 等接口只对实际给出的张量计数。在图中，被省略的输入之后的每个输入都会前移。生成的 aclnn 代码会保留它的位置，但仍会给它一个描述。用该调用判断输入是否给出时是错误，其他情况是警告。</translation>
    </message>
    <message>
        <source>`attr.list` names an attribute that has no `attr_NAME` keys.</source>
        <translation>`attr.list` 列出了没有 `attr_NAME` 键的属性。</translation>
    </message>
    <message>
        <source>`opInfo.custom` is neither true nor false.</source>
        <translation>`opInfo.custom` 既不是 true 也不是 false。</translation>
    </message>
    <message>
        <source>`value` says which values the kernel supports. The vendor&apos;s script fails the build in both cases.</source>
        <translation>`value` 说明 Kernel 支持哪些值。两种情况下官方脚本都会使构建失败。</translation>
    </message>
    <message>
        <source>none, dtype, ub or soc, optionally with values: ub=64K,128K</source>
        <translation>none、dtype、ub 或 soc，可以带上取值：ub=64K,128K</translation>
    </message>
    <message>
        <source>zsh takes the same script after `autoload -U bashcompinit &amp;&amp; bashcompinit`. The format
lupdate lists the texts of commands and rules for translators.</source>
        <translation>zsh 在执行 `autoload -U bashcompinit &amp;&amp; bashcompinit` 之后可以使用同一个脚本。
lupdate 格式为翻译者列出命令和规则的文本。</translation>
    </message>
    <message>
        <source>the prototype does not list {} for &apos;{}&apos;</source>
        <translation>原型没有为“{1}”列出 {0}</translation>
    </message>
    <message>
        <source>the definition allows it here</source>
        <translation>算子定义在这里允许它</translation>
    </message>
    <message>
        <source>this case needs {}; name your checkout of asc-devkit with --library</source>
        <translation>此用例需要 {}；请用 --library 指定你的 asc-devkit 本地仓库</translation>
    </message>
    <message>
        <source>Or put your own value in place of the call under #ifdef OPWRIGHT_STANDIN.</source>
        <translation>或者在 #ifdef OPWRIGHT_STANDIN 下用你自己的值代替该调用。</translation>
    </message>
    <message>
        <source>{} cannot continue, since {}. To go on without it, put your own value in place of the call under #ifdef OPWRIGHT_STANDIN</source>
        <translation>{}无法继续，因为{}。要不用它继续运行，请在 #ifdef OPWRIGHT_STANDIN 下用你自己的值代替该调用</translation>
    </message>
    <message>
        <source>these tests run a kernel in the SDK&apos;s simulator, and only tests of the tiling function can be read</source>
        <translation>这些测试在 SDK 的仿真器中运行 Kernel，而 Opwright 只能读取 Tiling 函数的测试</translation>
    </message>
    <message>
        <source>Add the dtype to the prototype&apos;s TensorType, or take it out of the definition.</source>
        <translation>把该数据类型加入原型的 TensorType，或把它从算子定义中删除。</translation>
    </message>
    <message>
        <source>In a sweep, a finding in the kernel depends on a guess.</source>
        <translation>扫描中，某项 Kernel 检查结果依赖于猜测。</translation>
    </message>
    <message>
        <source>Load the case to read the finding. Give the output its shape, or the input its values.</source>
        <translation>加载该用例即可阅读这项结果。请给出输出的形状或输入的值。</translation>
    </message>
    <message>
        <source>The context casts the pointer and converts nothing, so the code sees the wrong bytes. It is a warning for an integer that is read as a bool, and where the code tries a second read. A float that is read as a double is a note if a hand-written API may pass one.</source>
        <translation>context 只转换指针，不转换数值，所以代码看到的字节不是那个值。把整数当作 bool 读取，或代码会再尝试另一种读法时，这是警告。把 float 当作 double 读取时，如果手写的 API 可能传入 double，则为提示。</translation>
    </message>
    <message>
        <source>The definition allows a dtype that the prototype does not list for that port.</source>
        <translation>算子定义允许的某个数据类型，原型没有为该端口列出。</translation>
    </message>
    <message>
        <source>The prototype tells those who build graphs which dtypes the operator takes, so one of the two is out of date.</source>
        <translation>原型告诉构图的人算子支持哪些数据类型，所以两者中有一个已经过时。</translation>
    </message>
    <message>
        <source>The run had to guess an output&apos;s shape or an input&apos;s values, so the finding may not be real.</source>
        <translation>这次运行不得不猜测输出的形状或输入的值，所以这项结果可能不是真的。</translation>
    </message>
    <message>
        <source>core {} sets event {} of {}, and ends without waiting for it</source>
        <translation>核 {0} 设置了 {2} 的事件 {1}，却没有等待它就结束了</translation>
    </message>
    <message>
        <source>The flag stays set for the next kernel. Call WaitFlag&lt;HardEvent::{}&gt; once for each SetFlag, also after the last round.</source>
        <translation>该标志会保留到下一个 Kernel。每次 SetFlag 都要对应一次 WaitFlag&lt;HardEvent::{}&gt;，最后一轮之后也一样。</translation>
    </message>
    <message>
        <source>the kernel was not run, since the number of output tensors cannot be guessed; give a case that has them all</source>
        <translation>Kernel 未运行，因为无法猜测输出张量的个数；请给出一个包含全部输出的用例</translation>
    </message>
    <message>
        <source>on {}, the kernels for {} further tiling keys and sets of dtypes were left out; choose a dtype to run those</source>
        <translation>在 {} 上，另有 {} 组 Tiling Key 和数据类型的 Kernel 被略过；选择一种数据类型即可运行它们</translation>
    </message>
    <message>
        <source>Copying in, computing and copying out run at the same time, and only queues, flags and barriers order them. Without one the result is sometimes wrong. A wait that nothing sets never ends. A set that nothing waits for is a warning.</source>
        <translation>搬入、计算和搬出同时进行，只有队列、标志和屏障能排定它们的顺序。缺少这些时，结果会偶尔出错。没有人设置的等待永远不会结束。设置后没有人等待的标志是警告。</translation>
    </message>
    <message>
        <source>the block dim is {}, but the core count is {}; that is legal, unless the kernel calls SyncAll</source>
        <translation>Block Dim 为 {}，但核数是 {}；只要 Kernel 不调用 SyncAll，这就是合法的</translation>
    </message>
    <message>
        <source>the kernel was not run on {}, since the starting case cannot be launched; give a case that the operator accepts</source>
        <translation>没有在 {} 上运行 Kernel，因为起始用例无法启动；请给出一个算子能接受的用例</translation>
    </message>
    <message>
        <source>this condition is never true: no value of &apos;{}&apos; meets both comparisons</source>
        <translation>此条件永远不成立：&apos;{}&apos; 的任何值都不能同时满足两个比较</translation>
    </message>
    <message>
        <source>this condition is always true: every value of &apos;{}&apos; meets one of the comparisons</source>
        <translation>此条件永远成立：&apos;{}&apos; 的任何值都满足其中一个比较</translation>
    </message>
    <message>
        <source>Join them with {}</source>
        <translation>改用 {} 连接</translation>
    </message>
    <message>
        <source>&apos;{}&apos; points to the attribute, so here it is always true, whatever the attribute is</source>
        <translation>&apos;{}&apos; 是指向属性的指针，因此无论属性取何值，这里都为真</translation>
    </message>
    <message>
        <source>the pointer comes from here</source>
        <translation>指针来自这里</translation>
    </message>
    <message>
        <source>Read the value with *{}</source>
        <translation>用 *{} 读取它的值</translation>
    </message>
    <message>
        <source>The compiler itself crashed, as g++ 12 does on some template arguments. Install clang++, or set CXX to a newer g++.</source>
        <translation>编译器自身崩溃了，g++ 12 遇到某些模板参数时会这样。请安装 clang++，或把 CXX 设为较新的 g++。</translation>
    </message>
    <message>
        <source>{}; it runs into the space that the compiler keeps for itself</source>
        <translation>{}；它占用了编译器自己预留的空间</translation>
    </message>
    <message>
        <source>{}, or it is only too slow for so large a tensor</source>
        <translation>{}，也可能只是对这么大的张量太慢</translation>
    </message>
    <message>
        <source>A check such as `axis &lt; 0 &amp;&amp; axis &gt;= rank` refuses nothing, so a bad case reaches the kernel. One such as `type != A || type != B` is true for every case.</source>
        <translation>`axis &lt; 0 &amp;&amp; axis &gt;= rank` 这样的检查不会拒绝任何用例，错误的用例因此会进入 Kernel。`type != A || type != B` 这样的条件对所有用例都成立。</translation>
    </message>
    <message>
        <source>C++ turns a pointer into `true` without a warning. The operator then acts as if the attribute were always true.</source>
        <translation>C++ 会把指针转换为 `true`，且不给出警告。算子的行为就好像该属性总是为真。</translation>
    </message>
    <message>
        <source>Put `*` before the pointer.</source>
        <translation>在指针前加上 `*`。</translation>
    </message>
    <message>
        <source>The call never returns, or takes seconds for one launch. It is a warning where every output is empty, since generated aclnn code does not run the operator then. `probe` also only warns of a tiling function that needs more than 2^26 elements for it.</source>
        <translation>调用永不返回，或一次启动要花几秒。所有输出都为空时只是警告，因为生成的 aclnn 代码此时不会运行算子。如果 Tiling 函数只在超过 2^26 个元素时才这样，`probe` 也只给出警告。</translation>
    </message>
    <message>
        <source>The pointer to an attribute is used in place of its value.</source>
        <translation>把指向属性的指针当成了属性的值。</translation>
    </message>
    <message>
        <source>Two comparisons of one value are joined so that the result never changes.</source>
        <translation>对同一个值的两个比较连接后，结果永远不变。</translation>
    </message>
    <message>
        <source>Use `||` in place of `&amp;&amp;`, or the other way round.</source>
        <translation>把 `&amp;&amp;` 改为 `||`，或者反过来。</translation>
    </message>
    <message>
        <source>`InitBuffer` does not check the size on a device. A buffer that ends past the UB makes the kernel fail or compute wrong values. On a 950 it is a warning up to 8 KiB, which is the space that the compiler keeps for itself.</source>
        <translation>`InitBuffer` 在设备上不检查大小。超出 UB 末尾的缓冲区会使 Kernel 失败或算出错误的值。在 950 上，超出不多于 8 KiB 时只是警告，这是编译器自己预留的空间。</translation>
    </message>
    <message>
        <source>The UB has 196,608 bytes. The host is told of 256 fewer, which is why you see both numbers.</source>
        <translation>UB 有 196,608 字节。Host 侧得到的数值少 256 字节，所以你会看到这两个数。</translation>
    </message>
    <message>
        <source>On a device, a missing wait gives a wrong result only sometimes. Opwright finds it from the order of the calls, which **Timeline** shows.</source>
        <translation>在设备上，缺少等待只是偶尔导致错误的结果。Opwright 根据调用的顺序发现它，**时间线**显示了这个顺序。</translation>
    </message>
    <message>
        <source>RowSum now refuses such a row, and no longer crashes.</source>
        <translation>RowSum 现在会拒绝这样的行，不再崩溃。</translation>
    </message>
    <message>
        <source>it does not compile: {}</source>
        <translation>它无法编译：{}</translation>
    </message>
    <message>
        <source>the definition lists {} on {}, but every case of it is refused: {}</source>
        <translation>算子定义在 {1} 上列出了 {0}，但它的每个用例都被拒绝：{2}</translation>
    </message>
    <message>
        <source>Only a tensor of more than 2^32 elements shows this. Look for an offset or a count that the kernel holds in 32 bits.</source>
        <translation>只有超过 2^32 个元素的张量才会出现这个问题。请查找 Kernel 中用 32 位保存的偏移或计数。</translation>
    </message>
    <message>
        <source>Add the dtype to the tiling function and to shape inference, or remove it from the definition.</source>
        <translation>把该数据类型加入 Tiling 函数和形状推导，或从算子定义中删除它。</translation>
    </message>
    <message>
        <source>The definition lists a dtype, but the operator refuses every probed case of it.</source>
        <translation>算子定义列出了某个数据类型，但算子拒绝了它的所有探测用例。</translation>
    </message>
    <message>
        <source>The same shapes are tiled for another dtype. Callers are offered this one, and then get an error.</source>
        <translation>同样的形状在另一个数据类型下能完成 Tiling。调用方看到这个数据类型可用，使用时却会出错。</translation>
    </message>
    <message>
        <source>on {}, the sizes of the tensors were not checked, since the host tiles by the shape of an output that has no shape inference; give a case that it is made for</source>
        <translation>在 {} 上，张量的大小未被检查，因为 Host 侧按一个没有形状推导的输出的形状做 Tiling；请给出一个它适用的用例</translation>
    </message>
    <message>
        <source>the kernel did not finish: it aborts after it has read made-up integers ({})</source>
        <translation>Kernel 没有运行到结束：它在读到虚构的整数后中止（{}）</translation>
    </message>
    <message>
        <source>Give the values of its integer inputs in the case, as file or constHex.</source>
        <translation>请在用例中用 file 或 constHex 给出其整数输入的值。</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Ini</source>
        <translation>Ini</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Stub</source>
        <translation>桩代码</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>Tiling</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
</context>
<context>
    <name>opwright::gui::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>opwright::gui::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open File…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>&amp;Recent Projects</source>
        <translation>最近的项目(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;load Project</source>
        <translation>重新加载项目(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go to Anything…</source>
        <translation>快速跳转(&amp;G)…</translation>
    </message>
    <message>
        <source>Project &amp;Tree</source>
        <translation>项目树(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation>问题(&amp;P)</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>主题(&amp;H)</translation>
    </message>
    <message>
        <source>Same as the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>La&amp;rger Text</source>
        <translation>放大文字(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation>缩小文字(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Default Text Size</source>
        <translation>默认文字大小(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Open the &amp;Example Project</source>
        <translation>打开示例项目(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Reset the Example Project…</source>
        <translation>重置示例项目(&amp;R)…</translation>
    </message>
    <message>
        <source>Reset the Example Project</source>
        <translation>重置示例项目</translation>
    </message>
    <message>
        <source>Undo every saved edit to the example project&apos;s files?</source>
        <translation>要撤销对示例项目文件所有已保存的修改吗？</translation>
    </message>
    <message>
        <source>&amp;About Opwright</source>
        <translation>关于 Opwright(&amp;A)</translation>
    </message>
    <message>
        <source>About Opwright</source>
        <translation>关于 Opwright</translation>
    </message>
    <message>
        <source>Opwright %1

A workbench for writing Huawei Ascend operators. What it says of the hardware comes from the vendor&apos;s SDK and public operators, and was never checked on a device.

This program uses Qt Charts and is therefore under the GNU GPL, version 3.</source>
        <translation>Opwright %1

华为昇腾算子开发工作台。其中关于硬件的说法来自官方 SDK 和公开的算子，从未在设备上验证过。

本程序使用了 Qt Charts，因此采用 GNU GPL 第 3 版许可。</translation>
    </message>
    <message>
        <source>&amp;New Operator…</source>
        <translation>新建算子(&amp;N)…</translation>
    </message>
    <message>
        <source>Sa&amp;ve All</source>
        <translation>全部保存(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next Finding</source>
        <translation>下一个检查结果(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Finding</source>
        <translation>上一个检查结果(&amp;V)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The language changes when Opwright starts again. Your project then opens as it is now.</source>
        <translation>语言将在 Opwright 重新启动后生效。届时项目会按现在的状态打开。</translation>
    </message>
    <message>
        <source>&amp;Restart Now</source>
        <translation>立即重启(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>稍后(&amp;L)</translation>
    </message>
</context>
<context>
    <name>opwright::model::Activity</name>
    <message>
        <source>Background work failed: %1</source>
        <translation>后台任务失败：%1</translation>
    </message>
</context>
<context>
    <name>opwright::model::AdviceModel</name>
    <message>
        <source>Simulating</source>
        <translation>正在仿真</translation>
    </message>
</context>
<context>
    <name>opwright::model::CaseModel</name>
    <message>
        <source>Tiling</source>
        <translation>Tiling</translation>
    </message>
    <message>
        <source>Running the kernel</source>
        <translation>正在运行 Kernel</translation>
    </message>
</context>
<context>
    <name>opwright::model::CaseSummary</name>
    <message>
        <source>pinned: %1</source>
        <translation>固定值 %1</translation>
    </message>
    <message>
        <source>Findings: %1</source>
        <translation>检查结果：%1</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
</context>
<context>
    <name>opwright::model::CombinationsModel</name>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>%1 (output)</source>
        <translation>%1（输出）</translation>
    </message>
</context>
<context>
    <name>opwright::model::ComparisonModel</name>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 个百分点</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>not tiled</source>
        <translation>未完成 Tiling</translation>
    </message>
    <message>
        <source>kernel not checked</source>
        <translation>未检查 Kernel</translation>
    </message>
    <message>
        <source>Last build</source>
        <translation>上次构建</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>探测结果</translation>
    </message>
</context>
<context>
    <name>opwright::model::Course</name>
    <message>
        <source>Trying your operator</source>
        <translation>正在试运行你的算子</translation>
    </message>
</context>
<context>
    <name>opwright::model::DecodeModel</name>
    <message>
        <source>Bytes: %1.</source>
        <translation>字节：%1。</translation>
    </message>
    <message>
        <source>Expected: %1.</source>
        <translation>期望值：%1。</translation>
    </message>
    <message>
        <source>Fields that differ: %1.</source>
        <translation>不一致的字段：%1。</translation>
    </message>
    <message>
        <source>No field differs.</source>
        <translation>所有字段均一致。</translation>
    </message>
    <message>
        <source>%1 bytes, read as %2. Edit a value to change them.</source>
        <translation>%1 字节，按 %2 读取。编辑字段值即可修改字节。</translation>
    </message>
    <message>
        <source>Paste bytes, or edit a value to start from zeros.</source>
        <translation>粘贴字节，或编辑字段值以从全零开始。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期望值</translation>
    </message>
    <message>
        <source>Only the leading fields are known: %1.</source>
        <translation>只有开头的字段是已知的：%1。</translation>
    </message>
</context>
<context>
    <name>opwright::model::DefinitionDocument</name>
    <message>
        <source>Reading the definition</source>
        <translation>正在读取算子定义</translation>
    </message>
    <message>
        <source>Adding binaries</source>
        <translation>正在添加二进制</translation>
    </message>
    <message>
        <source>No entry of a binary.json can be copied, so add the new ones by hand.</source>
        <translation>binary.json 中没有可复制的条目，请手动添加新条目。</translation>
    </message>
    <message>
        <source>Files that got new entries: %1. Read them, then use File &gt; Save All.</source>
        <translation>添加了新条目的文件：%1。请查看它们，然后使用“文件 &gt; 全部保存”。</translation>
    </message>
</context>
<context>
    <name>opwright::model::EvidenceModel</name>
    <message>
        <source>Unit</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>both</source>
        <translation>两者</translation>
    </message>
</context>
<context>
    <name>opwright::model::FieldTreeModel</name>
    <message>
        <source>padding</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>The first field that the packed struct and the host place differently</source>
        <translation>打包结构体与 Host 侧偏移不同的第一个字段</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host 侧</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>打包</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>%1 (union)</source>
        <translation>%1（联合体）</translation>
    </message>
</context>
<context>
    <name>opwright::model::IniDocument</name>
    <message>
        <source>Checking the ini file</source>
        <translation>正在检查 ini 文件</translation>
    </message>
    <message>
        <source>Fixing the ini file</source>
        <translation>正在修复 ini 文件</translation>
    </message>
    <message>
        <source>Writing JSON</source>
        <translation>正在写入 JSON</translation>
    </message>
</context>
<context>
    <name>opwright::model::IniOutlineModel</name>
    <message>
        <source>Line %1. Errors: %2. Warnings: %3.</source>
        <translation>第 %1 行。错误：%2。警告：%3。</translation>
    </message>
</context>
<context>
    <name>opwright::model::IniPortsModel</name>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>%1 (extra)</source>
        <translation>%1（多余）</translation>
    </message>
</context>
<context>
    <name>opwright::model::IniSession</name>
    <message>
        <source>Checking ini files</source>
        <translation>正在检查 ini 文件</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Ini files checked: %1. Errors: %2. Warnings: %3.</source>
        <translation>已检查的 ini 文件：%1。错误：%2。警告：%3。</translation>
    </message>
</context>
<context>
    <name>opwright::model::KernelFile</name>
    <message>
        <source>Reading the kernel</source>
        <translation>正在读取 Kernel</translation>
    </message>
    <message>
        <source>Inferring the channel</source>
        <translation>正在推断通道</translation>
    </message>
</context>
<context>
    <name>opwright::model::KernelTable</name>
    <message>
        <source>Reading kernels</source>
        <translation>正在读取 Kernel</translation>
    </message>
    <message>
        <source>Entry function</source>
        <translation>入口函数</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动类型</translation>
    </message>
</context>
<context>
    <name>opwright::model::LayoutDiffModel</name>
    <message>
        <source>The layouts are identical: %1 bytes.</source>
        <translation>两个布局完全相同：%1 字节。</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>已移动</translation>
    </message>
    <message>
        <source>other size</source>
        <translation>大小不同</translation>
    </message>
    <message>
        <source>other type</source>
        <translation>类型不同</translation>
    </message>
    <message>
        <source>only left</source>
        <translation>仅左侧</translation>
    </message>
    <message>
        <source>only right</source>
        <translation>仅右侧</translation>
    </message>
    <message>
        <source>Offset + size</source>
        <translation>偏移 + 大小</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左侧</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>The sizes are %1 and %2 bytes. The first field that has moved is %3.</source>
        <translation>大小分别为 %1 和 %2 字节。第一个位置变化的字段是 %3。</translation>
    </message>
    <message>
        <source>One layout is incomplete. The fields that are known have not moved.</source>
        <translation>有一个布局不完整。已知字段的位置没有变化。</translation>
    </message>
    <message>
        <source>The sizes are %1 and %2 bytes. The fields that both have are in the same places.</source>
        <translation>大小分别为 %1 和 %2 字节。两者共有的字段位置相同。</translation>
    </message>
</context>
<context>
    <name>opwright::model::LayoutSession</name>
    <message>
        <source>Reading tiling structs</source>
        <translation>正在读取 Tiling 结构体</translation>
    </message>
    <message>
        <source>Laying out the header</source>
        <translation>正在计算头文件的布局</translation>
    </message>
    <message>
        <source>Generating the header</source>
        <translation>正在生成头文件</translation>
    </message>
</context>
<context>
    <name>opwright::model::OperatorModel</name>
    <message>
        <source>Building the operator</source>
        <translation>正在构建算子</translation>
    </message>
</context>
<context>
    <name>opwright::model::ProbeModel</name>
    <message>
        <source>Probing</source>
        <translation>正在探测</translation>
    </message>
    <message>
        <source>The probe was cancelled.</source>
        <translation>探测已取消。</translation>
    </message>
    <message>
        <source>Probing…</source>
        <translation>正在探测…</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>用例数</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Of %L1 cases, %L2 were tiled, and the kernel ran on %L3.</source>
        <translation>在 %L1 个用例中，%L2 个完成了 Tiling，%L3 个运行了 Kernel。</translation>
    </message>
    <message>
        <source>There are no findings.</source>
        <translation>没有检查结果。</translation>
    </message>
    <message>
        <source>Choose a finding to load its smallest case.</source>
        <translation>选择一个检查结果以载入它的最小用例。</translation>
    </message>
    <message>
        <source>Problems lists further findings, which are not about one case: %L1.</source>
        <translation>“问题”中还列出了不针对某个用例的检查结果：%L1 项。</translation>
    </message>
</context>
<context>
    <name>opwright::model::ProblemsModel</name>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>检查结果</translation>
    </message>
</context>
<context>
    <name>opwright::model::ProjectCheck</name>
    <message>
        <source>Checking the operators</source>
        <translation>正在检查各算子</translation>
    </message>
    <message>
        <source>Checking the operator</source>
        <translation>正在检查算子</translation>
    </message>
</context>
<context>
    <name>opwright::model::ProjectModel</name>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Reading the project</source>
        <translation>正在读取项目</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>算子定义</translation>
    </message>
    <message>
        <source>Op-info</source>
        <translation>算子信息</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>Tiling</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Other files</source>
        <translation>其他文件</translation>
    </message>
</context>
<context>
    <name>opwright::model::StructCatalog</name>
    <message>
        <source>Struct</source>
        <translation>结构体</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Bytes that the host sends</source>
        <translation>Host 侧下发的字节数</translation>
    </message>
    <message>
        <source>Bytes of padding</source>
        <translation>填充字节数</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
</context>
<context>
    <name>opwright::model::StubForm</name>
    <message>
        <source>Writing the stub</source>
        <translation>正在生成桩代码</translation>
    </message>
</context>
<context>
    <name>opwright::model::SweepModel</name>
    <message>
        <source>Sweeping</source>
        <translation>正在扫描</translation>
    </message>
    <message>
        <source>Exporting the sweep</source>
        <translation>正在导出扫描结果</translation>
    </message>
    <message>
        <source>The sweep was cancelled. Change a control to run it again.</source>
        <translation>扫描已取消。修改任一参数即可重新运行。</translation>
    </message>
    <message>
        <source>Running the kernel over the sweep</source>
        <translation>正在对扫描的用例运行 Kernel</translation>
    </message>
    <message>
        <source>The kernel is running…</source>
        <translation>Kernel 正在运行…</translation>
    </message>
    <message>
        <source>The kernel was not run</source>
        <translation>未运行 Kernel</translation>
    </message>
    <message>
        <source>Kernel ran on %1 of %2 cases</source>
        <translation>Kernel 运行了 %2 个用例中的 %1 个</translation>
    </message>
</context>
<context>
    <name>opwright::model::TensorsModel</name>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Dtype</source>
        <translation>数据类型</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>out: %1</source>
        <translation>输出：%1</translation>
    </message>
    <message>
        <source>in: %1</source>
        <translation>输入：%1</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Type a shape to set it, or clear it to let shape inference decide.</source>
        <translation>输入形状即可将其固定；清空则由形状推导决定。</translation>
    </message>
    <message>
        <source>%1 (inferred)</source>
        <translation>%1（推导所得）</translation>
    </message>
</context>
<context>
    <name>opwright::model::TilesModel</name>
    <message>
        <source>The kernel is running…</source>
        <translation>Kernel 正在运行…</translation>
    </message>
    <message>
        <source>This case has no tiles.</source>
        <translation>此用例没有 Tile。</translation>
    </message>
    <message>
        <source>This case has %1 tiles, which are too many to draw. Try a smaller shape.</source>
        <translation>此用例有 %1 个 Tile，数量太多，无法绘制。请尝试更小的形状。</translation>
    </message>
    <message>
        <source>Tiles per core: %1.</source>
        <translation>每个核的 Tile 数：%1。</translation>
    </message>
    <message>
        <source>Tiles per core: %1 to %2.</source>
        <translation>每个核的 Tile 数：%1 到 %2。</translation>
    </message>
    <message>
        <source>The first tail (hatched) holds %1 of a tile&apos;s %2 elements.</source>
        <translation>一个 Tile 有 %2 个元素，第一个尾块（斜线部分）含 %1 个。</translation>
    </message>
    <message>
        <source>No tails.</source>
        <translation>没有尾块。</translation>
    </message>
    <message>
        <source>Tile %1, on core %2: a tail of %3 elements</source>
        <translation>Tile %1，位于核 %2：含 %3 个元素的尾块</translation>
    </message>
    <message>
        <source>Tile %1, on core %2: %3 elements</source>
        <translation>Tile %1，位于核 %2：%3 个元素</translation>
    </message>
    <message>
        <source>It reads elements %2 of %1</source>
        <translation>它读取 %1 的元素 %2</translation>
    </message>
    <message>
        <source>It writes elements %2 of %1</source>
        <translation>它写入 %1 的元素 %2</translation>
    </message>
    <message>
        <source>It has no part of %1</source>
        <translation>它不涉及 %1</translation>
    </message>
</context>
<context>
    <name>opwright::model::TimelineModel</name>
    <message>
        <source>Following one core</source>
        <translation>正在跟踪一个核</translation>
    </message>
    <message>
        <source>The kernel is running…</source>
        <translation>Kernel 正在运行…</translation>
    </message>
    <message>
        <source>This core copies and computes nothing.</source>
        <translation>这个核没有任何搬运或计算。</translation>
    </message>
    <message>
        <source>Steps in one row can run at the same time. Rows show order, not duration.</source>
        <translation>同一行的步骤可以同时执行。行表示先后顺序，不表示耗时。</translation>
    </message>
    <message>
        <source>Steps that lack a wait (✗): %1.</source>
        <translation>缺少等待的步骤（✗）：%1。</translation>
    </message>
    <message>
        <source>Only the first %1 steps are shown.</source>
        <translation>只显示前 %1 个步骤。</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>It waits for %1.</source>
        <translation>它等待 %1。</translation>
    </message>
    <message>
        <source>Nothing makes it wait for %1, which uses the same bytes.</source>
        <translation>%1 使用相同的字节，但没有任何同步让它等待该步骤。</translation>
    </message>
</context>
<context>
    <name>opwright::model::UnitTestsModel</name>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Reading the unit tests</source>
        <translation>正在读取单元测试</translation>
    </message>
    <message>
        <source>Reading the tests was cancelled.</source>
        <translation>已取消读取测试。</translation>
    </message>
    <message>
        <source>Reading the tests…</source>
        <translation>正在读取测试…</translation>
    </message>
    <message>
        <source>This operator has no tiling test that can be read.</source>
        <translation>此算子没有可读取的 Tiling 测试。</translation>
    </message>
    <message>
        <source>%L1 of %L2 test cases give what they expect. Click one to load it.</source>
        <translation>%L2 个测试用例中有 %L1 个符合预期。单击即可载入。</translation>
    </message>
    <message>
        <source>✗ Not run</source>
        <translation>✗ 未运行</translation>
    </message>
    <message>
        <source>Expects nothing</source>
        <translation>没有预期结果</translation>
    </message>
    <message>
        <source>✓ Same</source>
        <translation>✓ 相同</translation>
    </message>
    <message>
        <source>✗ Differs</source>
        <translation>✗ 不同</translation>
    </message>
</context>
<context>
    <name>opwright::model::Workspace</name>
    <message>
        <source>Reading the project</source>
        <translation>正在读取项目</translation>
    </message>
    <message>
        <source>Unsaved edits cannot be stored for crash recovery: %1</source>
        <translation>无法存储未保存的修改以供崩溃后恢复：%1</translation>
    </message>
    <message>
        <source>The fix was not applied: the text has changed since, or is read-only.</source>
        <translation>未应用修复：文本此后已改变，或为只读。</translation>
    </message>
</context>
<context>
    <name>opwright::views::ActivityIndicator</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>opwright::views::AdviceTab</name>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Suggested plan</source>
        <translation>建议方案</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>仿真器</translation>
    </message>
    <message>
        <source>This plan</source>
        <translation>此方案</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>探测结果</translation>
    </message>
</context>
<context>
    <name>opwright::views::AxisEditor</name>
    <message>
        <source>What to sweep</source>
        <translation>扫描对象</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>起始值</translation>
    </message>
    <message>
        <source>Last value</source>
        <translation>结束值</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Input %1, axis %2</source>
        <translation>输入 %1，轴 %2</translation>
    </message>
    <message>
        <source>Tied axes</source>
        <translation>联动的轴</translation>
    </message>
    <message>
        <source>Tie other axes to this one, so that they have the same size</source>
        <translation>让其他轴与此轴联动，使它们的长度相同</translation>
    </message>
</context>
<context>
    <name>opwright::views::BufferBar</name>
    <message>
        <source>%1 of %2 bytes, %3 free</source>
        <translation>共 %2 字节，已用 %1，剩余 %3</translation>
    </message>
    <message>
        <source>%1 of %2 bytes, %3 too many</source>
        <translation>共 %2 字节，需要 %1，超出 %3</translation>
    </message>
    <message>
        <source>%1: %2 bytes from byte %3</source>
        <translation>%1：从第 %3 字节起的 %2 字节</translation>
    </message>
</context>
<context>
    <name>opwright::views::BufferTab</name>
    <message>
        <source>Buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>临时缓冲区</translation>
    </message>
    <message>
        <source>%1 × %2 = %3 bytes</source>
        <translation>%1 × %2 = %3 字节</translation>
    </message>
    <message>
        <source>Input queue</source>
        <translation>输入队列</translation>
    </message>
    <message>
        <source>Output queue</source>
        <translation>输出队列</translation>
    </message>
    <message>
        <source>The kernel&apos;s buffers</source>
        <translation>Kernel 的缓冲区</translation>
    </message>
    <message>
        <source>The kernel allocates no buffer in this case.</source>
        <translation>在此用例中，Kernel 没有分配缓冲区。</translation>
    </message>
    <message>
        <source>This plan</source>
        <translation>此方案</translation>
    </message>
    <message>
        <source>Suggested plan</source>
        <translation>建议方案</translation>
    </message>
    <message>
        <source>Fullest core</source>
        <translation>占用最多的核</translation>
    </message>
</context>
<context>
    <name>opwright::views::ByteMap</name>
    <message>
        <source>Byte map: %1</source>
        <translation>字节图：%1</translation>
    </message>
    <message>
        <source>padding</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Offset %1, size %2</source>
        <translation>偏移 %1，大小 %2</translation>
    </message>
</context>
<context>
    <name>opwright::views::CaseControls</name>
    <message>
        <source>Shape, as 8x3x1024 or [8, 3, 1024]. Write N for the axis to sweep.</source>
        <translation>形状，如 8x3x1024 或 [8, 3, 1024]。要扫描的轴写作 N。</translation>
    </message>
    <message>
        <source>Dtype</source>
        <translation>数据类型</translation>
    </message>
    <message>
        <source>SoC</source>
        <translation>SoC</translation>
    </message>
    <message>
        <source>UB size in bytes, as 196352 or 192K</source>
        <translation>UB 大小（字节），如 196352 或 192K</translation>
    </message>
    <message>
        <source>Core count</source>
        <translation>核数</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>UB</source>
        <translation>UB</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核数</translation>
    </message>
    <message>
        <source>Load a platform file</source>
        <translation>加载平台文件</translation>
    </message>
    <message>
        <source>Platform files (*.ini);;All files (*)</source>
        <translation>平台文件 (*.ini);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Attribute %1, of type %2</source>
        <translation>属性 %1，类型为 %2</translation>
    </message>
    <message>
        <source>%1 (loaded)</source>
        <translation>%1（已加载）</translation>
    </message>
    <message>
        <source>Load a platform file…</source>
        <translation>加载平台文件…</translation>
    </message>
</context>
<context>
    <name>opwright::views::CaseTab</name>
    <message>
        <source>Case</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Inputs and outputs</source>
        <translation>输入和输出</translation>
    </message>
    <message>
        <source>Tiling struct</source>
        <translation>Tiling 结构体</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>+ Input</source>
        <translation>+ 输入</translation>
    </message>
    <message>
        <source>Add an input after the last</source>
        <translation>在末尾添加一个输入</translation>
    </message>
    <message>
        <source>− Input</source>
        <translation>− 输入</translation>
    </message>
    <message>
        <source>Leave out the last input</source>
        <translation>去掉最后一个输入</translation>
    </message>
    <message>
        <source>Name of a new attribute</source>
        <translation>新属性的名称</translation>
    </message>
    <message>
        <source>New attribute</source>
        <translation>新属性</translation>
    </message>
    <message>
        <source>Type of a new attribute</source>
        <translation>新属性的类型</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>The tiling function refuses this case.</source>
        <translation>Tiling 函数拒绝了此用例。</translation>
    </message>
    <message>
        <source>Nothing was logged for this case.</source>
        <translation>此用例没有日志。</translation>
    </message>
    <message>
        <source>No fields are known for the tiling data of this case. Its bytes are under Data.</source>
        <translation>此用例的 tiling 数据没有已知字段。其字节见“数据”页。</translation>
    </message>
</context>
<context>
    <name>opwright::views::ChannelPanel</name>
    <message>
        <source>Why the channel is not known</source>
        <translation>通道未知的原因</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Channel: not known</source>
        <translation>通道：未知</translation>
    </message>
    <message>
        <source>Channel: …</source>
        <translation>通道：…</translation>
    </message>
    <message>
        <source>Open a kernel to see its channel.</source>
        <translation>打开 Kernel 以查看其通道。</translation>
    </message>
    <message>
        <source>Channel: %1</source>
        <translation>通道：%1</translation>
    </message>
    <message>
        <source>Basis: %1</source>
        <translation>依据：%1</translation>
    </message>
    <message>
        <source>Units: %1</source>
        <translation>单元：%1</translation>
    </message>
    <message>
        <source>Launch: %1</source>
        <translation>启动类型：%1</translation>
    </message>
</context>
<context>
    <name>opwright::views::ChannelSettings</name>
    <message>
        <source>Best evidence</source>
        <translation>最佳证据</translation>
    </message>
    <message>
        <source>Vendor&apos;s script</source>
        <translation>官方脚本</translation>
    </message>
    <message>
        <source>API use</source>
        <translation>API 使用情况</translation>
    </message>
    <message>
        <source>Opcodes of an object</source>
        <translation>目标文件的操作码</translation>
    </message>
    <message>
        <source>Compile with ccec</source>
        <translation>用 ccec 编译</translation>
    </message>
    <message>
        <source>-I FOLDER  -D NAME=VALUE  -include TILING_HEADER</source>
        <translation>-I 文件夹  -D 名称=值  -include Tiling头文件</translation>
    </message>
    <message>
        <source>S&amp;oC</source>
        <translation>S&amp;oC</translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation>方法(&amp;M)</translation>
    </message>
    <message>
        <source>O&amp;ptions</source>
        <translation>选项(&amp;P)</translation>
    </message>
    <message>
        <source>Options for the vendor&apos;s compiler. Press Enter to use them. Opwright also uses -I and -D when it reads the source.</source>
        <translation>官方编译器的选项。按 Enter 使其生效。Opwright 读取源码时也会使用 -I 和 -D。</translation>
    </message>
</context>
<context>
    <name>opwright::views::CombinationDialog</name>
    <message>
        <source>Add a Combination</source>
        <translation>添加组合</translation>
    </message>
    <message>
        <source>Dtype of %1</source>
        <translation>%1 的数据类型</translation>
    </message>
    <message>
        <source>Format of %1</source>
        <translation>%1 的格式</translation>
    </message>
    <message>
        <source>Each list of the definition gets one more item. Ports that share the first port&apos;s dtype follow it.</source>
        <translation>算子定义的每个列表都会增加一项。与第一个端口数据类型相同的端口会跟随它。</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>It was not added: %1.</source>
        <translation>未能添加：%1。</translation>
    </message>
</context>
<context>
    <name>opwright::views::ComparePane</name>
    <message>
        <source>Left layout</source>
        <translation>左侧布局</translation>
    </message>
    <message>
        <source>Right layout</source>
        <translation>右侧布局</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>对比结果</translation>
    </message>
    <message>
        <source>Struct to compare with</source>
        <translation>要对比的结构体</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左侧</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>打包</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host 侧</translation>
    </message>
</context>
<context>
    <name>opwright::views::CompareTab</name>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>Measures of the current and the pinned case</source>
        <translation>当前用例与固定用例的指标</translation>
    </message>
    <message>
        <source>Current: %1
Pinned: %2</source>
        <translation>当前：%1
已固定：%2</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Current: %1
It is compared with the build before this one.</source>
        <translation>当前：%1
正在与上一次构建比较。</translation>
    </message>
    <message>
        <source>Current: %1
Pin it, then change a control or the source to compare.</source>
        <translation>当前：%1
先固定它，再修改控件或源码进行比较。</translation>
    </message>
</context>
<context>
    <name>opwright::views::CorePicture</name>
    <message>
        <source>The tiles of each core</source>
        <translation>各核的 Tile</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>核</translation>
    </message>
    <message>
        <source>Idle cores: %1</source>
        <translation>空闲核：%1</translation>
    </message>
    <message>
        <source>Elements on each core</source>
        <translation>每个核上的元素数</translation>
    </message>
</context>
<context>
    <name>opwright::views::CoresTab</name>
    <message>
        <source>Cores</source>
        <translation>分核</translation>
    </message>
    <message>
        <source>Suggested plan</source>
        <translation>建议方案</translation>
    </message>
    <message>
        <source>The tensor to show</source>
        <translation>要显示的张量</translation>
    </message>
</context>
<context>
    <name>opwright::views::DataTab</name>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Tiling data</source>
        <translation>Tiling 数据</translation>
    </message>
    <message>
        <source>Copy expectTilingData</source>
        <translation>复制 expectTilingData</translation>
    </message>
    <message>
        <source>Save as .bin…</source>
        <translation>另存为 .bin…</translation>
    </message>
    <message>
        <source>%1 bytes, as a unit test expects them</source>
        <translation>%1 字节，按单元测试期望的格式显示</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Save the tiling data</source>
        <translation>保存 Tiling 数据</translation>
    </message>
    <message>
        <source>Tiling data (*.bin)</source>
        <translation>Tiling 数据 (*.bin)</translation>
    </message>
    <message>
        <source>Tiling key %1</source>
        <translation>Tiling Key %1</translation>
    </message>
</context>
<context>
    <name>opwright::views::DecodePane</name>
    <message>
        <source>Tiling bytes</source>
        <translation>Tiling 字节</translation>
    </message>
    <message>
        <source>Expected bytes</source>
        <translation>期望的字节</translation>
    </message>
    <message>
        <source>Decoded fields</source>
        <translation>解码后的字段</translation>
    </message>
    <message>
        <source>Form of the bytes</source>
        <translation>字节的格式</translation>
    </message>
    <message>
        <source>Any form</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>int64 words</source>
        <translation>int64 序列</translation>
    </message>
    <message>
        <source>int32 words</source>
        <translation>int32 序列</translation>
    </message>
    <message>
        <source>Log bytes</source>
        <translation>日志字节</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>十六进制</translation>
    </message>
    <message>
        <source>Start offset</source>
        <translation>起始偏移</translation>
    </message>
    <message>
        <source>Where in the struct the bytes start: 8 if a test skips one int64 word, negative if other bytes come before the struct</source>
        <translation>这些字节在结构体中的起始位置：测试跳过一个 int64 时为 8；结构体之前还有其他字节时为负数</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>&amp;Open File…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Open Tiling Bytes</source>
        <translation>打开 Tiling 字节</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Save as Binary…</source>
        <translation>另存为二进制(&amp;S)…</translation>
    </message>
    <message>
        <source>Save Tiling Bytes</source>
        <translation>保存 Tiling 字节</translation>
    </message>
    <message>
        <source>Binary files (*.bin)</source>
        <translation>二进制文件 (*.bin)</translation>
    </message>
    <message>
        <source>Copy as int&amp;64 Words</source>
        <translation>复制为 int&amp;64 序列</translation>
    </message>
    <message>
        <source>Copy as int&amp;32 Words</source>
        <translation>复制为 int&amp;32 序列</translation>
    </message>
    <message>
        <source>Copy as &amp;Log Bytes</source>
        <translation>复制为日志字节(&amp;L)</translation>
    </message>
    <message>
        <source>Copy as &amp;Hex</source>
        <translation>复制为十六进制(&amp;H)</translation>
    </message>
    <message>
        <source>A unit test&apos;s words, a runtime log, or hex</source>
        <translation>单元测试的整数序列、运行日志或十六进制</translation>
    </message>
    <message>
        <source>Other bytes, to see which fields differ</source>
        <translation>另一组字节，用于查看哪些字段不一致</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期望值</translation>
    </message>
    <message>
        <source>Open, Save, Copy</source>
        <translation>打开、保存、复制</translation>
    </message>
</context>
<context>
    <name>opwright::views::DefinitionInspector</name>
    <message>
        <source>&amp;Add a Combination…</source>
        <translation>添加组合(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Remove the Combination</source>
        <translation>删除该组合(&amp;R)</translation>
    </message>
    <message>
        <source>Add the Missing Entries to &amp;binary.json</source>
        <translation>把缺少的条目添加到 binary.json(&amp;B)</translation>
    </message>
    <message>
        <source>The ini that the build generates from the definition</source>
        <translation>构建根据算子定义生成的 ini</translation>
    </message>
    <message>
        <source>The JSON that the build generates from the definition</source>
        <translation>构建根据算子定义生成的 JSON</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>输入输出</translation>
    </message>
    <message>
        <source>Ini</source>
        <translation>Ini</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>芯片</translation>
    </message>
    <message>
        <source>Dtypes and formats, a row for each combination</source>
        <translation>数据类型和格式，每种组合一行</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Add the missing entries to binary.json</source>
        <translation>把缺少的条目添加到 binary.json</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Combinations of %1: %L2</source>
        <translation>%1 的组合数：%L2</translation>
    </message>
    <message>
        <source>The lists of %1 cannot be read, or do not pair up.</source>
        <translation>%1 的列表无法读取，或无法配对。</translation>
    </message>
    <message>
        <source>There is no preview: %1.</source>
        <translation>没有预览：%1。</translation>
    </message>
</context>
<context>
    <name>opwright::views::DocumentBanner</name>
    <message>
        <source>Reopen in &amp;Encoding</source>
        <translation>以指定编码重新打开(&amp;E)</translation>
    </message>
    <message>
        <source>Reopen as</source>
        <translation>选择编码</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>重新打开</translation>
    </message>
    <message>
        <source>Discard the unsaved edits?</source>
        <translation>要放弃未保存的修改吗？</translation>
    </message>
    <message>
        <source>This file is not valid %1. Pick its encoding to edit it.</source>
        <translation>此文件不是有效的 %1。请选择正确的编码后再编辑。</translation>
    </message>
    <message>
        <source>This file was changed on disk.</source>
        <translation>此文件已在磁盘上被修改。</translation>
    </message>
    <message>
        <source>This file no longer exists on disk. Saving creates it again.</source>
        <translation>此文件已不在磁盘上。保存会重新创建它。</translation>
    </message>
    <message>
        <source>Unsaved edits from the last run were restored.</source>
        <translation>已恢复上次运行时未保存的修改。</translation>
    </message>
    <message>
        <source>Convert to UTF-&amp;8</source>
        <translation>转换为 UTF-8(&amp;8)</translation>
    </message>
    <message>
        <source>Show the difference</source>
        <translation>显示差异</translation>
    </message>
    <message>
        <source>Discard my edits</source>
        <translation>放弃我的修改</translation>
    </message>
    <message>
        <source>Keep my text</source>
        <translation>保留我的文本</translation>
    </message>
    <message>
        <source>Unsaved edits from the last run were restored, but the file on disk is newer than they are.</source>
        <translation>已恢复上次运行时未保存的修改，但磁盘上的文件比这些修改更新。</translation>
    </message>
    <message>
        <source>Unsaved edits from the last run were restored. The file on disk may be newer than they are.</source>
        <translation>已恢复上次运行时未保存的修改。磁盘上的文件可能比这些修改更新。</translation>
    </message>
</context>
<context>
    <name>opwright::views::DocumentTabs</name>
    <message>
        <source>Close &amp;Tab</source>
        <translation>关闭标签页(&amp;T)</translation>
    </message>
</context>
<context>
    <name>opwright::views::EditorMarks</name>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Fix (Ctrl+.): %1</source>
        <translation>修复（Ctrl+.）：%1</translation>
    </message>
</context>
<context>
    <name>opwright::views::EditorPane</name>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>查找上一个(&amp;V)</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>替换(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Go to Line…</source>
        <translation>转到行(&amp;G)…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>转到行</translation>
    </message>
    <message>
        <source>Line:</source>
        <translation>行号：</translation>
    </message>
    <message>
        <source>Go to &amp;Bracket</source>
        <translation>跳转到括号(&amp;B)</translation>
    </message>
    <message>
        <source>Toggle C&amp;omment</source>
        <translation>切换注释(&amp;O)</translation>
    </message>
    <message>
        <source>Co&amp;mplete</source>
        <translation>补全(&amp;M)</translation>
    </message>
</context>
<context>
    <name>opwright::views::ExplorerView</name>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
</context>
<context>
    <name>opwright::views::FieldsPane</name>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Export Byte &amp;Map as SVG…</source>
        <translation>导出字节图为 SVG(&amp;M)…</translation>
    </message>
    <message>
        <source>Export &amp;Table as CSV…</source>
        <translation>导出表格为 CSV(&amp;T)…</translation>
    </message>
    <message>
        <source>Export &amp;Packed Table as CSV…</source>
        <translation>导出打包布局表为 CSV(&amp;P)…</translation>
    </message>
    <message>
        <source>Bytes per row</source>
        <translation>每行字节数</translation>
    </message>
    <message>
        <source>%1 bytes per row</source>
        <translation>每行 %1 字节</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Packed and host: %1 bytes</source>
        <translation>打包与 Host 侧：%1 字节</translation>
    </message>
    <message>
        <source>Host: %1 bytes</source>
        <translation>Host 侧：%1 字节</translation>
    </message>
    <message>
        <source>Packed: %1 bytes</source>
        <translation>打包：%1 字节</translation>
    </message>
    <message>
        <source>Export Byte Map</source>
        <translation>导出字节图</translation>
    </message>
    <message>
        <source>SVG pictures (*.svg)</source>
        <translation>SVG 图片 (*.svg)</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Incomplete: %1.</source>
        <translation>不完整：%1。</translation>
    </message>
    <message>
        <source>Incomplete: %1. If it is defined elsewhere, say where under Layout &gt; Include Folders and Macros.</source>
        <translation>不完整：%1。如果它在别处定义，请在“布局 &gt; 头文件目录和宏”中指明位置。</translation>
    </message>
    <message>
        <source>Incomplete: %1. To see one instance, write an alias such as &quot;using T4 = T&lt;4&gt;;&quot;.</source>
        <translation>不完整：%1。要查看某个实例，请写一个别名，例如 &quot;using T4 = T&lt;4&gt;;&quot;。</translation>
    </message>
</context>
<context>
    <name>opwright::views::FilesPage</name>
    <message>
        <source>Open a definition, a binary.json or any other file from the project tree, or press Ctrl+P.</source>
        <translation>从项目树中打开算子定义、binary.json 或其他任何文件，或按 Ctrl+P。</translation>
    </message>
</context>
<context>
    <name>opwright::views::FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>查找上一个</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>查找下一个</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Whole words only</source>
        <translation>全词匹配</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>Not a valid expression</source>
        <translation>表达式无效</translation>
    </message>
    <message>
        <source>Matches: %L1</source>
        <translation>匹配数：%L1</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>第 %L1 个，共 %L2 个</translation>
    </message>
    <message>
        <source>Replaced: %L1</source>
        <translation>已替换：%L1</translation>
    </message>
</context>
<context>
    <name>opwright::views::FindingDetails</name>
    <message>
        <source>The chosen finding</source>
        <translation>所选的检查结果</translation>
    </message>
</context>
<context>
    <name>opwright::views::GoToAnything</name>
    <message>
        <source>Go to Anything</source>
        <translation>快速跳转</translation>
    </message>
    <message>
        <source>A file, an operator, a struct or a page</source>
        <translation>文件、算子、结构体或页面</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
</context>
<context>
    <name>opwright::views::HazardBands</name>
    <message>
        <source>Shaded red: %1</source>
        <translation>红色阴影：%1</translation>
    </message>
</context>
<context>
    <name>opwright::views::Headline</name>
    <message>
        <source>Result for the current case</source>
        <translation>当前用例的结果</translation>
    </message>
</context>
<context>
    <name>opwright::views::HeatMap</name>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>The arrow keys move the current case.</source>
        <translation>方向键可移动当前用例。</translation>
    </message>
    <message>
        <source>Hatched: %1</source>
        <translation>斜线：%1</translation>
    </message>
</context>
<context>
    <name>opwright::views::IniInspector</name>
    <message>
        <source>JSON of the operator at the cursor</source>
        <translation>光标处算子的 JSON</translation>
    </message>
    <message>
        <source>The JSON of the operator at the cursor appears here.</source>
        <translation>此处显示光标所在算子的 JSON。</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Dtypes and formats, a column for each combination</source>
        <translation>数据类型和格式，每种组合占一列</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>输入输出</translation>
    </message>
    <message>
        <source>A simplified-key file has no JSON form.</source>
        <translation>Simplified Key 文件没有 JSON 形式。</translation>
    </message>
</context>
<context>
    <name>opwright::views::IniOutline</name>
    <message>
        <source>Filter operators</source>
        <translation>筛选算子</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>算子</translation>
    </message>
</context>
<context>
    <name>opwright::views::IniPage</name>
    <message>
        <source>Open an op-info ini file from the project tree or the File menu.</source>
        <translation>从项目树或“文件”菜单打开算子信息 ini 文件。</translation>
    </message>
</context>
<context>
    <name>opwright::views::IniToolBar</name>
    <message>
        <source>&amp;Fix All</source>
        <translation>全部修复(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Export JSON…</source>
        <translation>导出 JSON(&amp;E)…</translation>
    </message>
    <message>
        <source>Export Custom Operators in the &amp;Same File</source>
        <translation>将自定义算子导出到同一文件(&amp;S)</translation>
    </message>
    <message>
        <source>Apply every safe fix in this file</source>
        <translation>应用此文件中所有安全的修复</translation>
    </message>
    <message>
        <source>Check &amp;Project</source>
        <translation>检查项目(&amp;P)</translation>
    </message>
    <message>
        <source>Check &amp;Changed</source>
        <translation>检查改动(&amp;C)</translation>
    </message>
    <message>
        <source>Check only the ini files that git shows as changed or new</source>
        <translation>只检查 git 显示为已修改或新增的 ini 文件</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>方言</translation>
    </message>
    <message>
        <source>AICPU</source>
        <translation>AICPU</translation>
    </message>
    <message>
        <source>AI Core</source>
        <translation>AI Core</translation>
    </message>
    <message>
        <source>Simplified key</source>
        <translation>Simplified Key</translation>
    </message>
    <message>
        <source>By content</source>
        <translation>按内容识别</translation>
    </message>
    <message>
        <source>By content: %1</source>
        <translation>按内容识别：%1</translation>
    </message>
    <message>
        <source>Not checked: no op-info dialect</source>
        <translation>未检查：不属于任何算子信息方言</translation>
    </message>
    <message>
        <source>Export JSON</source>
        <translation>导出 JSON</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>JSON 文件 (*.json)</translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation>全部修复</translation>
    </message>
    <message>
        <source>Export JSON…</source>
        <translation>导出 JSON…</translation>
    </message>
    <message>
        <source>Check Project</source>
        <translation>检查项目</translation>
    </message>
    <message>
        <source>Check Changed</source>
        <translation>检查改动</translation>
    </message>
    <message>
        <source>Operator type, such as AddCustom:</source>
        <translation>算子类型，例如 AddCustom：</translation>
    </message>
    <message>
        <source>&amp;Add Operator…</source>
        <translation>添加算子(&amp;A)…</translation>
    </message>
    <message>
        <source>Add Operator…</source>
        <translation>添加算子…</translation>
    </message>
    <message>
        <source>Add Operator</source>
        <translation>添加算子</translation>
    </message>
</context>
<context>
    <name>opwright::views::KernelList</name>
    <message>
        <source>Filter by file, channel, basis or launch type</source>
        <translation>按文件、通道、依据或启动类型筛选</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernel 列表</translation>
    </message>
</context>
<context>
    <name>opwright::views::KernelTabs</name>
    <message>
        <source>&amp;Back to the Kernel</source>
        <translation>返回 Kernel(&amp;B)</translation>
    </message>
    <message>
        <source>Kernel source</source>
        <translation>Kernel 源码</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Open or drop a kernel&apos;s source or object file.</source>
        <translation>打开或拖入 Kernel 的源文件或目标文件。</translation>
    </message>
    <message>
        <source>This file has no source text to show.</source>
        <translation>此文件没有可显示的源码。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>All kernels (%1)</source>
        <translation>全部 Kernel（%1）</translation>
    </message>
</context>
<context>
    <name>opwright::views::LayoutPage</name>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>解码</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>重排</translation>
    </message>
    <message>
        <source>&amp;Find Struct</source>
        <translation>查找结构体(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Include Folders and Macros…</source>
        <translation>头文件目录和宏(&amp;I)…</translation>
    </message>
    <message>
        <source>Save &amp;Generated Header…</source>
        <translation>保存生成的头文件(&amp;G)…</translation>
    </message>
    <message>
        <source>Generate &amp;Header for the Folder…</source>
        <translation>为文件夹生成头文件(&amp;H)…</translation>
    </message>
    <message>
        <source>Struct</source>
        <translation>结构体</translation>
    </message>
    <message>
        <source>Generate Header</source>
        <translation>生成头文件</translation>
    </message>
    <message>
        <source>Read the files named:</source>
        <translation>要读取的文件名：</translation>
    </message>
    <message>
        <source>Save Generated Header</source>
        <translation>保存生成的头文件</translation>
    </message>
    <message>
        <source>C++ headers (*.h)</source>
        <translation>C++ 头文件 (*.h)</translation>
    </message>
</context>
<context>
    <name>opwright::views::LearnPage</name>
    <message>
        <source>&amp;Next Lesson</source>
        <translation>下一课(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Lesson</source>
        <translation>上一课(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Start Over</source>
        <translation>重新开始(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Forget Progress</source>
        <translation>清除进度(&amp;F)</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
</context>
<context>
    <name>opwright::views::LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>课程内容</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>轮到你了。</translation>
    </message>
    <message>
        <source>✓ Found it.</source>
        <translation>✓ 找到了。</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>还没完成。</translation>
    </message>
    <message>
        <source>Lessons solved: %1 of %2</source>
        <translation>已完成 %1 课，共 %2 课</translation>
    </message>
    <message>
        <source>Hint:</source>
        <translation>提示：</translation>
    </message>
    <message>
        <source>In %1, after %2 add %3</source>
        <translation>在 %1 中，在 %2 之后添加 %3</translation>
    </message>
    <message>
        <source>In %1, replace %2 with %3</source>
        <translation>在 %1 中，把 %2 替换为 %3</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Put this lesson&apos;s files back as they were at first? Your edits to them will be replaced.</source>
        <translation>要把本课的文件恢复为最初的状态吗？你对它们的修改将被覆盖。</translation>
    </message>
    <message>
        <source>Trying your operator…</source>
        <translation>正在试运行你的算子…</translation>
    </message>
    <message>
        <source>✓ Solved.</source>
        <translation>✓ 已完成。</translation>
    </message>
    <message>
        <source>Show this case</source>
        <translation>显示此用例</translation>
    </message>
</context>
<context>
    <name>opwright::views::MapTab</name>
    <message>
        <source>Map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Log colours</source>
        <translation>对数色阶</translation>
    </message>
</context>
<context>
    <name>opwright::views::NewOperatorDialog</name>
    <message>
        <source>New Operator</source>
        <translation>新建算子</translation>
    </message>
    <message>
        <source>Write one port on each line. The first dtypes of all ports go together, then the second ones, and so on. You can use: %1.</source>
        <translation>每行写一个端口。所有端口的第一个数据类型构成一种组合，第二个构成下一种，依此类推。可用的类型：%1。</translation>
    </message>
    <message>
        <source>C&amp;reate</source>
        <translation>创建(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Inputs</source>
        <translation>输入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Outputs</source>
        <translation>输出(&amp;O)</translation>
    </message>
    <message>
        <source>C&amp;hip</source>
        <translation>芯片(&amp;H)</translation>
    </message>
    <message>
        <source>Make its folder in</source>
        <translation>目录创建位置</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>选择(&amp;C)…</translation>
    </message>
    <message>
        <source>Its definition, shape inference, tiling and kernel go into %1.</source>
        <translation>它的算子定义、形状推导、Tiling 和 Kernel 将写入 %1。</translation>
    </message>
</context>
<context>
    <name>opwright::views::OperatorBar</name>
    <message>
        <source>Probe</source>
        <translation>探测</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Operator type</source>
        <translation>算子类型</translation>
    </message>
    <message>
        <source>Try empty, scalar, unaligned and huge tensors in every dtype</source>
        <translation>用每种数据类型尝试空张量、标量、非对齐张量和超大张量</translation>
    </message>
    <message>
        <source>Open an operator&apos;s folder</source>
        <translation>打开算子文件夹</translation>
    </message>
    <message>
        <source>Trust and run</source>
        <translation>信任并运行</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Cross (built in)</source>
        <translation>Cross（内置）</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>正在构建…</translation>
    </message>
    <message>
        <source>Showing the last good build: %1</source>
        <translation>显示的是上次成功的构建：%1</translation>
    </message>
    <message>
        <source>Not built: %1</source>
        <translation>未构建：%1</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Build settings</source>
        <translation>构建设置</translation>
    </message>
    <message>
        <source>Include folders, defines and libraries</source>
        <translation>头文件目录、宏定义和库</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Choose one of the project&apos;s operators to explore it.</source>
        <translation>选择项目中的一个算子进行探索。</translation>
    </message>
    <message>
        <source>To explore it, Opwright compiles and runs the host code, kernel and tests in %1 with your permissions, now and whenever they change.</source>
        <translation>为了探索它，Opwright 会以你的权限编译并运行 %1 中的 Host 侧代码、Kernel 和测试，现在以及每次它们改变时都会如此。</translation>
    </message>
    <message>
        <source>Built. Saving runs it again.</source>
        <translation>已构建。保存后会重新运行。</translation>
    </message>
    <message>
        <source>Built with libraries; see Build settings.</source>
        <translation>已使用库构建；请参见“构建设置”。</translation>
    </message>
</context>
<context>
    <name>opwright::views::OperatorExplorer</name>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Show Con&amp;trols</source>
        <translation>显示控制栏(&amp;T)</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>控制栏</translation>
    </message>
    <message>
        <source>Show So&amp;urce</source>
        <translation>显示源码(&amp;U)</translation>
    </message>
</context>
<context>
    <name>opwright::views::ProbeTab</name>
    <message>
        <source>Probe</source>
        <translation>探测</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>探测结果</translation>
    </message>
    <message>
        <source>Press Probe to try empty, scalar, unaligned and huge tensors in every dtype.</source>
        <translation>点击“探测”，用每种数据类型尝试空张量、标量、非对齐张量和超大张量。</translation>
    </message>
    <message>
        <source>Smallest case: %1</source>
        <translation>最小用例：%1</translation>
    </message>
</context>
<context>
    <name>opwright::views::ProblemsPane</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Show errors</source>
        <translation>显示错误</translation>
    </message>
    <message>
        <source>Show warnings</source>
        <translation>显示警告</translation>
    </message>
    <message>
        <source>Show notes</source>
        <translation>显示提示</translation>
    </message>
    <message>
        <source>Whole project</source>
        <translation>整个项目</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>修复：%1</translation>
    </message>
    <message>
        <source>There are no findings to show.</source>
        <translation>没有可显示的检查结果。</translation>
    </message>
    <message>
        <source>This file</source>
        <translation>此文件</translation>
    </message>
    <message>
        <source>Which findings to show</source>
        <translation>显示哪些检查结果</translation>
    </message>
    <message>
        <source>Filter the findings</source>
        <translation>筛选检查结果</translation>
    </message>
</context>
<context>
    <name>opwright::views::ProjectTree</name>
    <message>
        <source>Filter the project</source>
        <translation>筛选项目</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>No operator or file is here to show.</source>
        <translation>这里没有可显示的算子或文件。</translation>
    </message>
    <message>
        <source>Open on the %1 Page</source>
        <translation>在“%1”页面中打开</translation>
    </message>
</context>
<context>
    <name>opwright::views::ReadOptionsDialog</name>
    <message>
        <source>Include Folders and Macros</source>
        <translation>头文件目录和宏</translation>
    </message>
    <message>
        <source>The SDK at ASCEND_HOME_PATH is searched after these.</source>
        <translation>搜索完这些目录后，再搜索 ASCEND_HOME_PATH 下的 SDK。</translation>
    </message>
    <message>
        <source>NAME or NAME=VALUE</source>
        <translation>NAME 或 NAME=VALUE</translation>
    </message>
    <message>
        <source>&amp;Add Folder…</source>
        <translation>添加目录(&amp;A)…</translation>
    </message>
    <message>
        <source>Add Include Folder</source>
        <translation>添加头文件目录</translation>
    </message>
    <message>
        <source>&amp;Include folders, one per line</source>
        <translation>头文件目录，每行一个(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Macros, one per line</source>
        <translation>宏，每行一个(&amp;M)</translation>
    </message>
</context>
<context>
    <name>opwright::views::RecoveryBar</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1, a copy with the edits of a second window</source>
        <translation>%1，含有另一个窗口所做修改的副本</translation>
    </message>
    <message>
        <source>Opwright did not close normally. It has restored your unsaved edits to: %1</source>
        <translation>Opwright 上次没有正常关闭。已恢复你对以下文件未保存的修改：%1</translation>
    </message>
</context>
<context>
    <name>opwright::views::ReorderPane</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Reordered source</source>
        <translation>重排后的源码</translation>
    </message>
    <message>
        <source>In this order it takes %1 bytes instead of %2. Copies of the struct and expected strings in tests must change with it.</source>
        <translation>按此顺序可从 %2 字节减至 %1 字节。该结构体的副本和测试中的期望字符串必须同步修改。</translation>
    </message>
    <message>
        <source>Sorting the fields by alignment would not make this struct smaller.</source>
        <translation>按对齐值排列字段不会使此结构体变小。</translation>
    </message>
    <message>
        <source>Reordering needs a struct whose layout is complete.</source>
        <translation>只有布局完整的结构体才能重排。</translation>
    </message>
    <message>
        <source>Reorder the Source</source>
        <translation>重排源码</translation>
    </message>
</context>
<context>
    <name>opwright::views::SaveQuestions</name>
    <message>
        <source>Unsaved Edits</source>
        <translation>未保存的修改</translation>
    </message>
    <message>
        <source>Save the edits to %1?</source>
        <translation>要保存对 %1 的修改吗？</translation>
    </message>
    <message>
        <source>%1 may have changed on disk since these edits were made. Saving replaces what the file holds now.</source>
        <translation>做出这些修改之后，磁盘上的 %1 可能已经改变。保存会覆盖文件现在的内容。</translation>
    </message>
    <message>
        <source>%1 has changed on disk since you began to edit it. Saving replaces those changes.</source>
        <translation>你开始编辑之后，磁盘上的 %1 已经改变。保存会覆盖那些改动。</translation>
    </message>
    <message>
        <source>The File Has Changed</source>
        <translation>文件已改变</translation>
    </message>
    <message>
        <source>&amp;Replace the File</source>
        <translation>覆盖文件(&amp;R)</translation>
    </message>
    <message>
        <source>Discard &amp;My Edits</source>
        <translation>放弃我的修改(&amp;M)</translation>
    </message>
    <message>
        <source>Show the &amp;Difference</source>
        <translation>显示差异(&amp;D)</translation>
    </message>
    <message>
        <source>Lines with - are only in the file on disk. Lines with + are only in your text.</source>
        <translation>带 - 的行只存在于磁盘上的文件中。带 + 的行只存在于你的文本中。</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>The lines are the same. Only line endings or the encoding can differ.</source>
        <translation>各行内容相同。只有换行符或编码可能不同。</translation>
    </message>
</context>
<context>
    <name>opwright::views::SettingsPanel</name>
    <message>
        <source>Always start from this case</source>
        <translation>总是从此用例开始</translation>
    </message>
    <message>
        <source>Include folders (-I)</source>
        <translation>头文件目录（-I）</translation>
    </message>
    <message>
        <source>Folders, separated by semicolons</source>
        <translation>目录，用分号分隔</translation>
    </message>
    <message>
        <source>Defines (-D)</source>
        <translation>宏定义（-D）</translation>
    </message>
    <message>
        <source>NAME or NAME=VALUE, separated by semicolons</source>
        <translation>NAME 或 NAME=VALUE，用分号分隔</translation>
    </message>
    <message>
        <source>Libraries (--library)</source>
        <translation>库（--library）</translation>
    </message>
    <message>
        <source>Your checkouts of opbase and asc-devkit</source>
        <translation>你的 opbase 和 asc-devkit 本地仓库</translation>
    </message>
    <message>
        <source>Saved the case in %1</source>
        <translation>已把用例保存到 %1</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>These settings are kept in %1, and the commands use them too.</source>
        <translation>这些设置保存在 %1 中，命令行也会使用它们。</translation>
    </message>
    <message>
        <source>The last build used no library.</source>
        <translation>上次构建没有使用库。</translation>
    </message>
</context>
<context>
    <name>opwright::views::SideBar</name>
    <message>
        <source>Case</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
</context>
<context>
    <name>opwright::views::SourcePane</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The operator&apos;s source</source>
        <translation>算子的源码</translation>
    </message>
    <message>
        <source>Save and run</source>
        <translation>保存并运行</translation>
    </message>
    <message>
        <source>Lines with findings: %1</source>
        <translation>有检查结果的行：%1</translation>
    </message>
</context>
<context>
    <name>opwright::views::SourceTabs</name>
    <message>
        <source>Tiling header</source>
        <translation>Tiling 头文件</translation>
    </message>
    <message>
        <source>Open a tiling header, or a folder that holds some.</source>
        <translation>打开 Tiling 头文件，或含有这类文件的文件夹。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Generated header</source>
        <translation>生成的头文件</translation>
    </message>
    <message>
        <source>This header has no macro structs. Host and kernel share a plain struct as it is written, so nothing is generated for it.</source>
        <translation>此头文件没有用宏定义的结构体。普通结构体由 Host 侧和 Kernel 原样共用，无需生成代码。</translation>
    </message>
    <message>
        <source>Only a preview: %1.</source>
        <translation>仅供预览：%1。</translation>
    </message>
</context>
<context>
    <name>opwright::views::StepsTab</name>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>The calculation, line by line</source>
        <translation>逐行计算过程</translation>
    </message>
</context>
<context>
    <name>opwright::views::StructList</name>
    <message>
        <source>Structs</source>
        <translation>结构体</translation>
    </message>
    <message>
        <source>Structs: %L1</source>
        <translation>结构体：%L1</translation>
    </message>
    <message>
        <source>Structs: %L1 of %L2</source>
        <translation>结构体：%L1 / %L2</translation>
    </message>
    <message>
        <source>Search structs by name or path</source>
        <translation>按名称或路径搜索结构体</translation>
    </message>
</context>
<context>
    <name>opwright::views::StubFields</name>
    <message>
        <source>No entry function</source>
        <translation>没有入口函数</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批量</translation>
    </message>
    <message>
        <source>Multicore</source>
        <translation>多核</translation>
    </message>
    <message>
        <source>In a batch stub every core runs one function; a multicore stub has one for each block.</source>
        <translation>批量桩代码中所有核运行同一个函数；多核桩代码中每个 Block 各有一个函数。</translation>
    </message>
    <message>
        <source>Entr&amp;y</source>
        <translation>入口(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Type</source>
        <translation>类型(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>参数个数(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>种类(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation>Block 数(&amp;B)</translation>
    </message>
    <message>
        <source>%1 (parameters: %2, the last is tiling)</source>
        <translation>%1（%2 个参数，最后一个是 Tiling）</translation>
    </message>
    <message>
        <source>%1 (parameters: %2)</source>
        <translation>%1（%2 个参数）</translation>
    </message>
    <message>
        <source>The kernel&apos;s parameters without its tiling data, which a replay build passes separately.</source>
        <translation>Kernel 除 Tiling 数据之外的参数，Tiling 数据由 replay 构建单独传递。</translation>
    </message>
</context>
<context>
    <name>opwright::views::StubPage</name>
    <message>
        <source>&amp;Open Kernel…</source>
        <translation>打开 Kernel(&amp;O)…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>A stub is the placeholder entry of a kernel&apos;s replay build.</source>
        <translation>桩代码是 Kernel 在 replay 构建中的占位入口。</translation>
    </message>
    <message>
        <source>Open Kernel</source>
        <translation>打开 Kernel</translation>
    </message>
    <message>
        <source>Kernels (*.cpp *.cc *.asc *.cce *.h *.o);;All files (*)</source>
        <translation>Kernel 文件 (*.cpp *.cc *.asc *.cce *.h *.o);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>opwright::views::StubPreview</name>
    <message>
        <source>Stub</source>
        <translation>桩代码</translation>
    </message>
    <message>
        <source>&amp;Copy Stub</source>
        <translation>复制桩代码(&amp;C)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>&amp;Save Stub…</source>
        <translation>保存桩代码(&amp;S)…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>B&amp;lock</source>
        <translation>B&amp;lock</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Its case</source>
        <translation>对应 case</translation>
    </message>
    <message>
        <source>Its function</source>
        <translation>对应函数</translation>
    </message>
    <message>
        <source>The stub was copied.</source>
        <translation>桩代码已复制。</translation>
    </message>
    <message>
        <source>Save Stub</source>
        <translation>保存桩代码</translation>
    </message>
    <message>
        <source>Kernel sources (*.cce *.cpp);;All files (*)</source>
        <translation>Kernel 源文件 (*.cce *.cpp);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The stub was saved as %1.</source>
        <translation>桩代码已保存为 %1。</translation>
    </message>
    <message>
        <source>This stub is too long to show. Copy or save it.</source>
        <translation>桩代码过长，无法显示。请复制或保存。</translation>
    </message>
    <message>
        <source>Correct the marked field above to see the stub.</source>
        <translation>改正上方标出的字段即可看到桩代码。</translation>
    </message>
</context>
<context>
    <name>opwright::views::SweepChart</name>
    <message>
        <source>Sweep charts</source>
        <translation>扫描图表</translation>
    </message>
    <message>
        <source>Left and Right move the current case, plus and minus zoom, and 0 shows everything.</source>
        <translation>左右方向键移动当前用例，加号和减号缩放，0 显示全部。</translation>
    </message>
    <message>
        <source>Choose something to chart under Measures.</source>
        <translation>请在“指标”中选择要绘制的内容。</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>上限</translation>
    </message>
</context>
<context>
    <name>opwright::views::SweepControls</name>
    <message>
        <source>What each line stands for</source>
        <translation>每条曲线代表什么</translation>
    </message>
    <message>
        <source>The current case&apos;s place in the sweep</source>
        <translation>当前用例在扫描中的位置</translation>
    </message>
    <message>
        <source>Moves the current case along the sweep</source>
        <translation>沿扫描范围移动当前用例</translation>
    </message>
    <message>
        <source>Just this case</source>
        <translation>仅此用例</translation>
    </message>
    <message>
        <source>Per dtype</source>
        <translation>按数据类型</translation>
    </message>
    <message>
        <source>Per UB size</source>
        <translation>按 UB 大小</translation>
    </message>
    <message>
        <source>Per SoC</source>
        <translation>按 SoC</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>如 %1</translation>
    </message>
    <message>
        <source>The lines to draw, separated by commas</source>
        <translation>要绘制的曲线，用逗号分隔</translation>
    </message>
</context>
<context>
    <name>opwright::views::SweepLayout</name>
    <message>
        <source>pinned case</source>
        <translation>固定的用例</translation>
    </message>
    <message>
        <source>last build</source>
        <translation>上次构建</translation>
    </message>
</context>
<context>
    <name>opwright::views::SweepTab</name>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>Log x</source>
        <translation>对数 x</translation>
    </message>
    <message>
        <source>Log y</source>
        <translation>对数 y</translation>
    </message>
    <message>
        <source>Drag to zoom</source>
        <translation>拖动可缩放</translation>
    </message>
</context>
<context>
    <name>opwright::views::TensorPicture</name>
    <message>
        <source>The tensor, cut into tiles</source>
        <translation>切分成 Tile 的张量</translation>
    </message>
    <message>
        <source>Showing %1–%2 of %3</source>
        <translation>显示 %1–%2，共 %3 组</translation>
    </message>
    <message>
        <source>%1: rows of %2</source>
        <translation>%1：每行 %2 个元素</translation>
    </message>
    <message>
        <source>Red: %1 B unwritten</source>
        <translation>红色：%1 字节未写入</translation>
    </message>
</context>
<context>
    <name>opwright::views::TestsTab</name>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Copy case as test</source>
        <translation>将用例复制为测试</translation>
    </message>
    <message>
        <source>Copy the current case as a unit test that expects its present result</source>
        <translation>把当前用例复制为以其现有结果为预期的单元测试</translation>
    </message>
    <message>
        <source>The cases of the unit tests</source>
        <translation>单元测试的用例</translation>
    </message>
    <message>
        <source>Expected and actual results</source>
        <translation>预期结果和实际结果</translation>
    </message>
    <message>
        <source>The case was copied as a unit test.</source>
        <translation>已将用例复制为单元测试。</translation>
    </message>
    <message>
        <source>The current case is not one of these.</source>
        <translation>当前用例不在其中。</translation>
    </message>
    <message>
        <source>Tests are found in the operator&apos;s tests folder, if they use TilingContextPara.</source>
        <translation>会在算子的 tests 目录中查找使用 TilingContextPara 的测试。</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期望值</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>实际</translation>
    </message>
</context>
<context>
    <name>opwright::views::TilingPage</name>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>&amp;Pin This Case</source>
        <translation>固定此用例(&amp;P)</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Pin this case, to compare others with it</source>
        <translation>固定此用例，以便与其他用例对比</translation>
    </message>
    <message>
        <source>&amp;Copy Command Line</source>
        <translation>复制命令行(&amp;C)</translation>
    </message>
    <message>
        <source>Export View as P&amp;NG…</source>
        <translation>导出视图为 PNG(&amp;N)…</translation>
    </message>
    <message>
        <source>Export View as S&amp;VG…</source>
        <translation>导出视图为 SVG(&amp;V)…</translation>
    </message>
    <message>
        <source>Export &amp;Data as CSV…</source>
        <translation>导出数据为 CSV(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Save Session As…</source>
        <translation>会话另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Open Session…</source>
        <translation>打开会话(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a session</source>
        <translation>打开会话</translation>
    </message>
    <message>
        <source>Sessions (*.json)</source>
        <translation>会话 (*.json)</translation>
    </message>
    <message>
        <source>&amp;Load Platform File…</source>
        <translation>加载平台文件(&amp;L)…</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Save the session</source>
        <translation>保存会话</translation>
    </message>
    <message>
        <source>Open Ope&amp;rator…</source>
        <translation>打开算子(&amp;R)…</translation>
    </message>
</context>
<context>
    <name>opwright::views::TimelinePicture</name>
    <message>
        <source>Copy in (MTE2)</source>
        <translation>搬入（MTE2）</translation>
    </message>
    <message>
        <source>Vector (V)</source>
        <translation>矢量（V）</translation>
    </message>
    <message>
        <source>Copy out (MTE3)</source>
        <translation>搬出（MTE3）</translation>
    </message>
    <message>
        <source>Scalar (S)</source>
        <translation>标量（S）</translation>
    </message>
    <message>
        <source>The steps of one core, by pipe</source>
        <translation>一个核的各步骤，按流水排列</translation>
    </message>
    <message>
        <source>Up and Down go through the steps, and Enter shows the line.</source>
        <translation>用上、下方向键浏览步骤，按 Enter 显示对应的代码行。</translation>
    </message>
</context>
<context>
    <name>opwright::views::TimelineTab</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>核</translation>
    </message>
</context>
<context>
    <name>opwright::views::ViewExporter</name>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>SVG pictures (*.svg)</source>
        <translation>SVG 图片 (*.svg)</translation>
    </message>
    <message>
        <source>Export the sweep</source>
        <translation>导出扫描结果</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>固定：%1</translation>
    </message>
    <message>
        <source>Export the view</source>
        <translation>导出视图</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
</context>
</TS>
