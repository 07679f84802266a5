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
        <source>{} is no ini file, header, kernel, object file or session</source>
        <translation>{} 不是 ini 文件、头文件、Kernel、目标文件或会话</translation>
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
        <source>&apos;{}&apos; is no kernel type, and is ignored</source>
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
        <source>the file is no ELF object</source>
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
        <source>{} is no ELF object, which the method opcodes reads; for source, use compile or api</source>
        <translation>{} 不是 opcodes 方法所需的 ELF 目标文件；源码请用 compile 或 api</translation>
    </message>
    <message>
        <source>the object is damaged: a record of {} is cut short</source>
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
        <source>The kernel runs a KfcServer, through which vector cores hand work to a cube core.</source>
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
        <source>the extent {} does not fit 63 bits</source>
        <translation>轴长 {} 超出 63 位的范围</translation>
    </message>
    <message>
        <source>the shape {} has more elements than 63 bits can count</source>
        <translation>形状 {} 的元素数超出 63 位的范围</translation>
    </message>
    <message>
        <source>the shape &apos;{}&apos; needs a number in place of its letter</source>
        <translation>请把形状 &apos;{}&apos; 中的字母换成数字</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a size; write a whole number that fits 63 bits, as in 196352 or 192K</source>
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
        <source>the source is past the limit of {} bytes a file or {} tokens in all</source>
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
        <source>{} must be a JSON object</source>
        <translation>{} 必须是 JSON 对象</translation>
    </message>
    <message>
        <source>{} has the unknown member &apos;{}&apos;; it takes {}</source>
        <translation>{} 含有未知成员 &apos;{}&apos;；可用的成员有 {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a list of strings</source>
        <translation>&apos;{}&apos; 必须是字符串列表</translation>
    </message>
    <message>
        <source>&apos;values&apos; cannot add to &apos;{}&apos;, which takes no free choice of words; dtypes and formats have lists of their own</source>
        <translation>&apos;values&apos; 不能为 &apos;{}&apos; 添加取值，因为它的取值不可扩充；数据类型和格式另有各自的列表</translation>
    </message>
    <message>
        <source>the rule &apos;{}&apos; blocks conversion and cannot be turned off</source>
        <translation>规则 &apos;{}&apos; 会阻止转换，不能关闭</translation>
    </message>
    <message>
        <source>this Opwright needs &quot;version&quot;: {}</source>
        <translation>此版本的 Opwright 要求 &quot;version&quot;: {}</translation>
    </message>
    <message>
        <source>{} is {} and {} is {}: one conversion takes one dialect</source>
        <translation>{} 是 {}，而 {} 是 {}：一次转换只能使用一种方言</translation>
    </message>
    <message>
        <source>a simplified-key file has no JSON form</source>
        <translation>Simplified Key 文件没有 JSON 形式</translation>
    </message>
    <message>
        <source>nothing was written; errors to mend first: {}</source>
        <translation>未写入任何内容；需先修复的错误：{}</translation>
    </message>
    <message>
        <source>%(key)s references go round in a circle, or more than {} deep</source>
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
        <source>the vendor&apos;s AI Core reader knows no comments: it reads this line as a setting, or crashes</source>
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
        <source>the vendor&apos;s reader stumbles on the byte order mark that begins this file</source>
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
        <source>the spaces in this list reach the JSON</source>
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
        <source>the lists of &apos;{}&apos; differ in length: dtype has {}, format has {}</source>
        <translation>&apos;{}&apos; 的列表长度不一致：dtype 有 {} 项，format 有 {} 项</translation>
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
        <source>this rule finds more than {} problems here; the rest are not shown</source>
        <translation>此规则在这里发现的问题超过 {} 个，其余不再显示</translation>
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
        <source>no rule is named &apos;{}&apos;; see &apos;opwright ini rules&apos;</source>
        <translation>没有名为 &apos;{}&apos; 的规则；参见 &apos;opwright ini rules&apos;</translation>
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
        <source>the vendor&apos;s reader takes this comment for part of the value</source>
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
        <source>&apos;{}&apos; is real, but some releases of the vendor&apos;s script refuse it</source>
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
        <source>{} has another layout in {}; one package must not hold both</source>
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
        <source>{} is defined by itself</source>
        <translation>{} 的定义引用了自身</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is more than one return statement, and so cannot be evaluated</source>
        <translation>&apos;{}&apos; 不是单条 return 语句，无法求值</translation>
    </message>
    <message>
        <source>unknown constant &apos;{}&apos;</source>
        <translation>未知的常量 &apos;{}&apos;</translation>
    </message>
    <message>
        <source>working out {} takes more than the limit of {} steps</source>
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
        <source>unions are not supported</source>
        <translation>不支持联合体</translation>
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
        <source>bit-fields are not supported</source>
        <translation>不支持位域</translation>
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
        <source>&apos;{}&apos; is no identifier: use letters, digits and _, and do not begin with a digit</source>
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
        <source>&apos;{}&apos; is no type name</source>
        <translation>&apos;{}&apos; 不是类型名</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is no built-in type; did you mean {}?</source>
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
        <source>the kernel takes {} bytes of a UB of {}, which is {} too many</source>
        <translation>Kernel 占用 {} 字节，而 UB 只有 {} 字节，超出 {} 字节</translation>
    </message>
    <message>
        <source>No tile fits so small a UB. Give it at least {} bytes.</source>
        <translation>UB 太小，放不下任何 Tile。至少需要 {} 字节。</translation>
    </message>
    <message>
        <source>The host budgets 30 buffers for strided float16, but the kernel&apos;s float32 scratch brings it to 34 buffers&apos; worth. Budget 34, or use a tile of {} vectors.</source>
        <translation>Host 侧为跨步模式的 float16 预留了 30 个缓冲区，但算上 float32 临时缓冲区，Kernel 实际占用相当于 34 个。请按 34 个预留，或把 Tile 设为 {} 个向量。</translation>
    </message>
    <message>
        <source>The kernel rounds each buffer up to 32 bytes, which the host does not foresee here. Use a tile of {} vectors.</source>
        <translation>Kernel 会把每个缓冲区向上对齐到 32 字节，而 Host 侧在此未考虑这一点。请把 Tile 设为 {} 个向量。</translation>
    </message>
    <message>
        <source>the tensor has 0 elements, and the vendor&apos;s function divides by zero before it reaches its branch for that; this is that branch&apos;s result</source>
        <translation>张量有 0 个元素，官方函数在进入空张量分支之前就会除零；这里给出的是该分支的结果</translation>
    </message>
    <message>
        <source>Test for an empty tensor before dividing by its extents, or do not launch the operator on one.</source>
        <translation>请在除以轴长之前先判断张量是否为空，或不要对空张量启动该算子。</translation>
    </message>
    <message>
        <source>the axis at dim has size {}, not 3; the tiling function accepts it and leaves {} of {} elements unwritten</source>
        <translation>dim 所指的轴长为 {0} 而不是 3；Tiling 函数仍会接受，导致 {2} 个元素中有 {1} 个未写入</translation>
    </message>
    <message>
        <source>the axis at dim has size {}, not 3; the tiling function accepts it and takes any three in a row for a vector</source>
        <translation>dim 所指的轴长为 {} 而不是 3；Tiling 函数仍会接受，并把任意连续三个当作一个向量</translation>
    </message>
    <message>
        <source>Point dim at an axis of size 3. Only the API layer above the tiling function checks this.</source>
        <translation>请让 dim 指向长度为 3 的轴。只有 Tiling 函数上层的 API 会检查这一点。</translation>
    </message>
    <message>
        <source>Smaller tiles would not relieve the busiest core. Give one call more data.</source>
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
        <source>A tile of {} vectors fits the UB and gives the busiest core {} vectors, against {} now.</source>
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
        <source>dim {} is no axis of {}; it must be {} to {}</source>
        <translation>dim {} 不是 {} 的轴；取值应为 {} 到 {}</translation>
    </message>
    <message>
        <source>the shape {} has no element count that fits 63 bits</source>
        <translation>形状 {} 的元素数无法用 63 位表示</translation>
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
        <source>&apos;{}&apos; cannot be swept; name ub, cores or an axis such as axis0</source>
        <translation>无法扫描 &apos;{}&apos;；请指定 ub、cores 或某个轴，如 axis0</translation>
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
        <source>Something that the task keeps fixed has changed. Set it back, or start over.</source>
        <translation>本题要求保持不变的条件被改动了。请改回去，或重新开始。</translation>
    </message>
    <message>
        <source>That takes {} tiles. Go shorter.</source>
        <translation>这需要 {} 个 Tile。再短一些。</translation>
    </message>
    <message>
        <source>One tile, and the UB has room for more. Go longer.</source>
        <translation>只有一个 Tile，但 UB 还有余量。再长一些。</translation>
    </message>
    <message>
        <source>{} vectors fill the UB. One more, and the kernel needs a second trip.</source>
        <translation>{} 个向量正好填满 UB。再多一个，Kernel 就得搬第二趟。</translation>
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
        <source>A tile holds {} vectors, and a smaller UB would do.</source>
        <translation>一个 Tile 能容纳 {} 个向量，UB 再小一些也够用。</translation>
    </message>
    <message>
        <source>19 buffers of 1,024 elements of 4 bytes are 76K. Without double buffering 40K would do, but the core would wait for every copy.</source>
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
        <source>Find the smallest UB in which a tile holds 1,024 vectors. Work it out first, then check with the UB size.</source>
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
        <source>Width is not all. The kernel widens float16 to float32 to compute, which takes extra scratch. For 8-bit integers it does not use the **vector unit** at all, and falls back on a slow scalar loop.</source>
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
        <source>Padding only adds elements: go above 6,001.</source>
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
        <source>With one tile too many, one core works twice as long as all the others, and the balance falls to {}.</source>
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
        <source>Tiles are dealt out in runs, and where they do not divide evenly the first cores take one more. The operator ends when its busiest core does, so **balance** is the mean core&apos;s work as a share of the busiest&apos;s.</source>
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
        <source>Where the axis of 3 is the last, a vector&apos;s components are neighbours in memory. In this **group mode** a tile is one contiguous copy, but the core must pick the components apart in a scalar loop.</source>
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
        <source>The kernel takes {} of the UB. Go longer.</source>
        <translation>Kernel 占用了 UB 的 {}。再长一些。</translation>
    </message>
    <message>
        <source>This overflows, but so does a shorter row.</source>
        <translation>确实溢出了，但更短的行也会溢出。</translation>
    </message>
    <message>
        <source>From {} on, the kernel asks for more UB than exists. The host budgets 30 buffers, and the kernel takes 34 buffers&apos; worth. Tests with short rows never show it.</source>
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
        <source>this operator needs &apos;{}&apos; of the vendor&apos;s atvoss templates, which compute its tiling; they come only with the SDK</source>
        <translation>此算子的 Tiling 由官方 atvoss 模板计算，需要其中的 &apos;{}&apos;；这些模板仅随 SDK 提供</translation>
    </message>
    <message>
        <source>this operator needs the vendor&apos;s matmul tiling (&apos;{}&apos;), which comes only with the SDK</source>
        <translation>此算子需要官方的 Matmul Tiling（&apos;{}&apos;），它仅随 SDK 提供</translation>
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
        <source>the tiling function exits with status {}</source>
        <translation>Tiling 函数以状态码 {} 退出进程</translation>
    </message>
    <message>
        <source>Return ge::GRAPH_FAILED instead; exiting ends the user&apos;s whole process.</source>
        <translation>请改为返回 ge::GRAPH_FAILED；直接退出会结束用户的整个进程。</translation>
    </message>
    <message>
        <source>the tiling function asks for more than {} bytes of memory</source>
        <translation>Tiling 函数申请的内存超过 {} 字节</translation>
    </message>
    <message>
        <source>Do not allocate by the size of a tensor.</source>
        <translation>不要按张量的大小分配内存。</translation>
    </message>
    <message>
        <source>the tiling function throws an exception: {}</source>
        <translation>Tiling 函数抛出异常：{}</translation>
    </message>
    <message>
        <source>Catch it, and return ge::GRAPH_FAILED.</source>
        <translation>请捕获异常并返回 ge::GRAPH_FAILED。</translation>
    </message>
    <message>
        <source>the tiling function crashes with SIGFPE, an integer division by zero</source>
        <translation>Tiling 函数因整数除零（SIGFPE）而崩溃</translation>
    </message>
    <message>
        <source>the tiling function crashes with {}</source>
        <translation>Tiling 函数因 {} 而崩溃</translation>
    </message>
    <message>
        <source>Check ranks, indices and pointers before using them, and refuse what the operator does not support.</source>
        <translation>使用维数、下标和指针之前先做检查，并拒绝算子不支持的输入。</translation>
    </message>
    <message>
        <source>the tiling function hangs</source>
        <translation>Tiling 函数卡死</translation>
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
        <source>the block dim is {}, but there are only {} cores</source>
        <translation>Block Dim 为 {}，但只有 {} 个核</translation>
    </message>
    <message>
        <source>Limit it to the core count that the platform reports.</source>
        <translation>请将其限制在平台报告的核数以内。</translation>
    </message>
    <message>
        <source>the tiling key is all ones, which selects no kernel</source>
        <translation>Tiling Key 的各位全为 1，选不中任何 Kernel</translation>
    </message>
    <message>
        <source>Pass GET_TPL_TILING_KEY only values that ASCENDC_TPL_ARGS_DECL lists.</source>
        <translation>只向 GET_TPL_TILING_KEY 传入 ASCENDC_TPL_ARGS_DECL 中列出的值。</translation>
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
        <source>{} refused every case that was guessed from its definition; give it shapes and attributes that it accepts</source>
        <translation>{} 拒绝了根据其定义推测出的所有用例；请提供它能接受的形状和属性</translation>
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
        <source>RowSum refuses this case, which is no fault. Change only the last axis.</source>
        <translation>RowSum 拒绝了此用例，这不算缺陷。请只改最后一个轴。</translation>
    </message>
    <message>
        <source>That crashes, but so do shorter rows. Find the shortest.</source>
        <translation>确实崩溃了，但更短的行也会崩溃。请找出最短的。</translation>
    </message>
    <message>
        <source>A fault in real code</source>
        <translation>真实代码中的缺陷</translation>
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
        <source>the operator damaged the program that runs it</source>
        <translation>算子破坏了运行它的程序</translation>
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
        <source>CXX names the C++ compiler &apos;{}&apos;, which is not there</source>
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
        <source>{} is not an integer that fits 63 bits</source>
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
        <source>the range {} to {} runs backwards</source>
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
        <source>&apos;{}&apos; names no lines; write dtype, ub or soc, or a list such as ub=64K,128K</source>
        <translation>&apos;{}&apos; 未指定任何曲线；请写 dtype、ub 或 soc，或 ub=64K,128K 这样的列表</translation>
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
        <source>the attribute needs a name of its own, without &apos;=&apos;</source>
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
        <source>the file has no __global__ entry function, so it may be no kernel</source>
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
        <source>the configuration</source>
        <translation>配置</translation>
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
        <source>How many tensors: exactly one, at most one, or one and more. Required.</source>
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
        <source>A pattern from which formats follow, in place of lists.</source>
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
        <source>this operator needs the vendor&apos;s scratch-size query &apos;{}&apos;, which comes only with the SDK; to go on, put your own value in place of the call under #ifdef OPWRIGHT_STANDIN</source>
        <translation>此算子需要官方的临时空间大小查询接口 &apos;{}&apos;，它仅随 SDK 提供；要继续，请在 #ifdef OPWRIGHT_STANDIN 下用自己的值代替该调用</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is neither in the operator&apos;s tree nor among the stand-in headers; a copy of an operator needs its tree&apos;s common/inc in a folder above it</source>
        <translation>算子目录和替代头文件中都没有 &apos;{}&apos;；算子的副本需要在上级文件夹中有原仓库的 common/inc</translation>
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
        <source>each case must be one JSON object on a line of its own, with no list around them</source>
        <translation>每个用例必须是单独占一行的 JSON 对象，外面不要加列表</translation>
    </message>
    <message>
        <source>attributes go by position, so the value of &apos;{}&apos; is read as &apos;{}&apos;</source>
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
        <source>A buffer holds {} elements. With one more, no whole row fits, rowsPerTile is 0, and the next line divides by it. Mend it under Source: refuse such rows, save, and probe again.</source>
        <translation>一个缓冲区可容纳 {} 个元素。再多一个就放不下整行，rowsPerTile 为 0，而下一行代码要除以它。请在“源码”中修复：拒绝这样的行，保存后再次探测。</translation>
    </message>
    <message>
        <source>{} gets no further than a call that only the SDK can answer; to go on, put your own value in its place under #ifdef OPWRIGHT_STANDIN</source>
        <translation>{} 停在一个只有 SDK 才能应答的调用上；要继续，请在 #ifdef OPWRIGHT_STANDIN 下用自己的值代替它</translation>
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
        <source>&amp;Next Problem</source>
        <translation>下一个问题(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Problem</source>
        <translation>上一个问题(&amp;V)</translation>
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
        <source>As the &amp;System</source>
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
        <source>The language changes when Opwright next starts.</source>
        <translation>语言将在下次启动 Opwright 时切换。</translation>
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
</context>
<context>
    <name>opwright::model::Activity</name>
    <message>
        <source>Background work failed: %1</source>
        <translation>后台任务失败：%1</translation>
    </message>
</context>
<context>
    <name>opwright::model::CaseSummary</name>
    <message>
        <source>pinned: %1</source>
        <translation>固定值 %1</translation>
    </message>
    <message>
        <source>Hazards: %1</source>
        <translation>共 %1 项隐患</translation>
    </message>
    <message>
        <source>No hazards in this case.</source>
        <translation>此用例没有隐患。</translation>
    </message>
    <message>
        <source>The tiling function gave no plan for this case.</source>
        <translation>Tiling 函数没有为此用例给出方案。</translation>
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
        <source>Hazards</source>
        <translation>隐患</translation>
    </message>
</context>
<context>
    <name>opwright::model::CrossModel</name>
    <message>
        <source>Simulating</source>
        <translation>正在仿真</translation>
    </message>
    <message>
        <source>This case has no tiles.</source>
        <translation>此用例没有 Tile。</translation>
    </message>
    <message>
        <source>Tiles per core: %1.</source>
        <translation>每核 Tile 数：%1。</translation>
    </message>
    <message>
        <source>Tiles per core: %1 up to core %2, then %3.</source>
        <translation>每核 Tile 数：核 0–%2 各 %1 个，其余各 %3 个。</translation>
    </message>
    <message>
        <source>No tails.</source>
        <translation>没有尾块。</translation>
    </message>
    <message>
        <source>Tile %1, on core %2: a tail of %3 vectors
Elements %4</source>
        <translation>Tile %1，位于核 %2：尾块，%3 个向量
元素 %4</translation>
    </message>
    <message>
        <source>Tile %1, on core %2: %3 vectors
Elements %4</source>
        <translation>Tile %1，位于核 %2：%3 个向量
元素 %4</translation>
    </message>
    <message>
        <source>A tail (hatched) holds %1 of a tile&apos;s %2 vectors.</source>
        <translation>尾块（斜线）含 %1 个向量，整块为 %2 个。</translation>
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
    <name>opwright::model::Explorer</name>
    <message>
        <source>Tiling</source>
        <translation>Tiling</translation>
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
    <name>opwright::model::IniProject</name>
    <message>
        <source>Checking ini files</source>
        <translation>正在检查 ini 文件</translation>
    </message>
    <message>
        <source>Ini files checked: %1. Errors: %2. Warnings: %3.</source>
        <translation>已检查 %1 个 ini 文件。错误：%2。警告：%3。</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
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
        <source>%1 bytes against %2. The first field out of place is %3.</source>
        <translation>%1 字节对 %2 字节。第一个错位的字段是 %3。</translation>
    </message>
    <message>
        <source>A layout is incomplete; the fields that are known have not moved.</source>
        <translation>有一个布局不完整；已知的字段均未移动。</translation>
    </message>
    <message>
        <source>The layouts are identical: %1 bytes.</source>
        <translation>两个布局完全相同：%1 字节。</translation>
    </message>
    <message>
        <source>%1 bytes against %2. No field that both have has moved.</source>
        <translation>%1 字节对 %2 字节。共有的字段均未移动。</translation>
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
        <source>No fault in %L1 cases, of which %L2 were tiled.</source>
        <translation>%L1 个用例均未发现缺陷，其中 %L2 个切分成功。</translation>
    </message>
    <message>
        <source>%L1 cases, of which %L2 were tiled. Choose a finding to load its smallest case.</source>
        <translation>共 %L1 个用例，其中 %L2 个切分成功。选择一条结果可载入其最小用例。</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>缺陷</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Smallest case</source>
        <translation>最小用例</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>用例数</translation>
    </message>
</context>
<context>
    <name>opwright::model::ProblemsModel</name>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
</context>
<context>
    <name>opwright::model::ProjectModel</name>
    <message>
        <source>Ini file</source>
        <translation>Ini 文件</translation>
    </message>
    <message>
        <source>Tiling structs</source>
        <translation>Tiling 结构体</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Tiling function</source>
        <translation>Tiling 函数</translation>
    </message>
    <message>
        <source>Reading the project</source>
        <translation>正在读取项目</translation>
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
        <source>Constant values</source>
        <translation>常量值</translation>
    </message>
    <message>
        <source>out: %1</source>
        <translation>输出：%1</translation>
    </message>
    <message>
        <source>in: %1</source>
        <translation>输入：%1</translation>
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
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Hazards</source>
        <translation>隐患</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Tile 大小</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tile 数</translation>
    </message>
    <message>
        <source>Block dim</source>
        <translation>Block Dim</translation>
    </message>
    <message>
        <source>UB use</source>
        <translation>UB 占用率</translation>
    </message>
    <message>
        <source>Busiest core</source>
        <translation>最忙的核</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>官方</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>This is a model, not a device timing: it counts the busiest core&apos;s vectors, plus %1 for starting each tile.</source>
        <translation>这是模型估算，并非上板实测：它统计最忙核的向量数，每启动一个 Tile 另加 %1。</translation>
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
        <source>It runs the vendor&apos;s plan on the CPU, tile by tile and core by core. It checks addresses, not the UB&apos;s size.</source>
        <translation>在 CPU 上逐核、逐 Tile 执行官方方案。只检查地址，不检查 UB 大小。</translation>
    </message>
    <message>
        <source>No hazards in this case.</source>
        <translation>此用例没有隐患。</translation>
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
</context>
<context>
    <name>opwright::views::BufferTab</name>
    <message>
        <source>Buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>%1 of %2 bytes, %3 free</source>
        <translation>%1 / %2 字节，剩余 %3</translation>
    </message>
    <message>
        <source>%1 of %2 bytes, %3 too many</source>
        <translation>%1 / %2 字节，超出 %3</translation>
    </message>
    <message>
        <source>Queues for input x</source>
        <translation>输入 x 的队列</translation>
    </message>
    <message>
        <source>Queues for input y</source>
        <translation>输入 y 的队列</translation>
    </message>
    <message>
        <source>Queues for output z</source>
        <translation>输出 z 的队列</translation>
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
        <source>%1 × 2 buffers × %2 = %3 bytes</source>
        <translation>%1 × 2 个缓冲区 × %2 = %3 字节</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Vendor&apos;s tile size: %1</source>
        <translation>官方 Tile 大小：%1</translation>
    </message>
    <message>
        <source>Suggested tile size: %1</source>
        <translation>建议 Tile 大小：%1</translation>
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
        <source>Options for the vendor&apos;s compiler, used after Enter. Reading the source heeds -I and -D.</source>
        <translation>官方编译器的选项，按 Enter 后生效。读取源码时也会使用 -I 和 -D。</translation>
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
        <source>Current: %1
Pin it, then change a control to compare.</source>
        <translation>当前：%1
先固定此用例，再修改参数进行对比。</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
</context>
<context>
    <name>opwright::views::CorePicture</name>
    <message>
        <source>The tiles of each core</source>
        <translation>各核的 Tile</translation>
    </message>
    <message>
        <source>Vectors on each core</source>
        <translation>各核的向量数</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>核</translation>
    </message>
    <message>
        <source>Idle cores: %1</source>
        <translation>空闲核：%1</translation>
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
        <source>Use the file&apos;s</source>
        <translation>使用磁盘版本</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的修改</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>重新打开</translation>
    </message>
    <message>
        <source>Drop the unsaved edits?</source>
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
        <source>This file is gone from disk. Saving brings it back.</source>
        <translation>此文件已从磁盘上消失。保存即可恢复。</translation>
    </message>
    <message>
        <source>Unsaved edits from the last run were restored.</source>
        <translation>已恢复上次运行时未保存的修改。</translation>
    </message>
    <message>
        <source>Convert to UTF-&amp;8</source>
        <translation>转换为 UTF-8(&amp;8)</translation>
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
        <source>Unsaved Edits</source>
        <translation>未保存的修改</translation>
    </message>
    <message>
        <source>Save the edits to %1?</source>
        <translation>要保存对 %1 的修改吗？</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>转到行</translation>
    </message>
    <message>
        <source>Line:</source>
        <translation>行号：</translation>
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
        <source>Bytes a row</source>
        <translation>每行字节数</translation>
    </message>
    <message>
        <source>%1 bytes a row</source>
        <translation>每行 %1 字节</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Incomplete: %1. Layout &gt; Include Folders and Macros supplies what is defined elsewhere.</source>
        <translation>不完整：%1。可通过“布局 &gt; 头文件目录和宏”补充在别处定义的内容。</translation>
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
        <source>Incomplete: %1. An alias such as &quot;using T4 = T&lt;4&gt;;&quot; puts an instance in the list.</source>
        <translation>不完整：%1。写一个别名（如 &quot;using T4 = T&lt;4&gt;;&quot;）即可把实例加入列表。</translation>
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
        <source>Replaced: %1</source>
        <translation>已替换 %1 处</translation>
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
    <message>
        <source>Close &amp;Tab</source>
        <translation>关闭标签页(&amp;T)</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>The fix was not applied: the text has changed since, or is read-only.</source>
        <translation>未应用修复：文本已被修改，或为只读。</translation>
    </message>
</context>
<context>
    <name>opwright::views::IniTab</name>
    <message>
        <source>Ini text</source>
        <translation>Ini 文本</translation>
    </message>
    <message>
        <source>Co&amp;mplete</source>
        <translation>补全(&amp;M)</translation>
    </message>
</context>
<context>
    <name>opwright::views::IniToolBar</name>
    <message>
        <source>&amp;New Operator…</source>
        <translation>新建算子(&amp;N)…</translation>
    </message>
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
        <source>New Operator</source>
        <translation>新建算子</translation>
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
        <source>New Operator…</source>
        <translation>新建算子…</translation>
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
        <translation>还没找到。</translation>
    </message>
    <message>
        <source>Lessons solved: %1 of %2</source>
        <translation>已完成 %1 课，共 %2 课</translation>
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
    <name>opwright::views::OperatorBar</name>
    <message>
        <source>Open operator…</source>
        <translation>打开算子…</translation>
    </message>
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
        <source>To explore it, Opwright compiles and runs the code in %1 with your rights, now and whenever it changes.</source>
        <translation>为了分析此算子，Opwright 将以你的权限编译并运行 %1 中的代码，此后每次代码变动时也会如此。</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>正在构建…</translation>
    </message>
    <message>
        <source>Built. Saving a source redraws the charts.</source>
        <translation>已构建。保存源文件后图表会重绘。</translation>
    </message>
    <message>
        <source>Showing the last good build: %1</source>
        <translation>显示的是上次成功的构建：%1</translation>
    </message>
    <message>
        <source>Not built: %1</source>
        <translation>未构建：%1</translation>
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
        <source>Where it happens</source>
        <translation>出错位置</translation>
    </message>
    <message>
        <source>Press Probe to try empty, scalar, unaligned and huge tensors in every dtype.</source>
        <translation>点击“探测”，用每种数据类型尝试空张量、标量、非对齐张量和超大张量。</translation>
    </message>
</context>
<context>
    <name>opwright::views::ProblemsPane</name>
    <message>
        <source>No problems to show.</source>
        <translation>没有问题。</translation>
    </message>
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
        <source>This page</source>
        <translation>当前页面</translation>
    </message>
    <message>
        <source>Which problems to show</source>
        <translation>显示哪些问题</translation>
    </message>
    <message>
        <source>Filter the problems</source>
        <translation>筛选问题</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>修复：%1</translation>
    </message>
</context>
<context>
    <name>opwright::views::ProjectTree</name>
    <message>
        <source>No ini files, tiling structs, kernels or tiling functions here.</source>
        <translation>这里没有 ini 文件、Tiling 结构体、Kernel 或 Tiling 函数。</translation>
    </message>
    <message>
        <source>Filter the project</source>
        <translation>筛选项目</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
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
        <source>&amp;Include folders, one a line</source>
        <translation>头文件目录，每行一个(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Macros, one a line</source>
        <translation>宏，每行一个(&amp;M)</translation>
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
    <name>opwright::views::SourceTab</name>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The operator&apos;s source</source>
        <translation>算子源码</translation>
    </message>
    <message>
        <source>Save and rebuild</source>
        <translation>保存并重新构建</translation>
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
        <source>The kernel&apos;s parameters without its tiling data, which a replay build passes apart.</source>
        <translation>Kernel 的参数，不含 Tiling 数据；replay 构建会单独传递后者。</translation>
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
        <source>There is no stub while a field above is refused.</source>
        <translation>上方有无效的输入项，无法生成桩代码。</translation>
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
</context>
<context>
    <name>opwright::views::SweepControls</name>
    <message>
        <source>What each line stands for</source>
        <translation>每条曲线代表什么</translation>
    </message>
    <message>
        <source>The lines to draw, parted by commas</source>
        <translation>要绘制的曲线，以逗号分隔</translation>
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
</context>
<context>
    <name>opwright::views::SweepPicture</name>
    <message>
        <source>Shaded red: %1</source>
        <translation>红色阴影：%1</translation>
    </message>
    <message>
        <source>pinned case</source>
        <translation>固定用例</translation>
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
        <source>Click a case, drag to zoom</source>
        <translation>点击选择用例，拖动可缩放</translation>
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
</context>
<context>
    <name>opwright::views::TensorPicture</name>
    <message>
        <source>The tensor, cut into tiles</source>
        <translation>切分成 Tile 的张量</translation>
    </message>
    <message>
        <source>Tensor: %1 vectors, end to end</source>
        <translation>张量：%1 个向量，首尾相接</translation>
    </message>
    <message>
        <source>Tensor: %1 × 3 rows of %2 elements</source>
        <translation>张量：%1 × 3 行，每行 %2 个元素</translation>
    </message>
    <message>
        <source>Showing %1–%2 of %3</source>
        <translation>显示 %1–%2，共 %3 组</translation>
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
