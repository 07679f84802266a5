#include "ini/known_keys.h"

// The help is model-written. Where the vendor documents nothing, it goes by the key's name and its
// use in CANN 8.1.
namespace opwright::ini {
namespace {

constexpr std::string_view slicePatterns =
    "elemwise elemwiseBroadcast broadcast reduce scatter segment resize slidingWindow "
    "slidingWindowDeconv cubeMatmul";

std::vector<KnownKey> aicpuKeys()
{
    using enum ValueKind;
    constexpr std::string_view ports = "input0 output0 dynamic_input0 dynamic_output0";
    return {
        {"opInfo", "engine", Choice, "DNN_VM_AICPU DNN_VM_HOST_CPU",
         Message::tr("Where the operator runs: the device's AI CPU, or the host.")},
        {"opInfo", "opKernelLib", Choice,
         "CUSTAICPUKernel AICPUKernel TFKernel HOSTCPUKernel KFCKernel",
         Message::tr("The kernel library. Required; your own operators use CUSTAICPUKernel.")},
        {"opInfo", "kernelSo", Text, "libcust_aicpu_kernels.so libcpu_kernels.so",
         Message::tr("The shared library that holds the kernel. Required with CUSTAICPUKernel.")},
        {"opInfo", "functionName", Text, "RunCpuKernel RunCpuKernelWithBlock",
         Message::tr("The library's entry point. Required with CUSTAICPUKernel.")},
        {"opInfo", "computeCost", Integer, "", Message::tr("Reserved; write 100.")},
        {"opInfo", "flagAsync", Boolean, "True False", Message::tr("Reserved; write False.")},
        {"opInfo", "flagPartial", Boolean, "True False", Message::tr("Reserved; write False.")},
        {"opInfo", "flagSupportBlockDim", Boolean, "True False",
         Message::tr(
             "Whether the work is split into parallel blocks, through RunCpuKernelWithBlock.")},
        {"opInfo", "blockDimByIndex", Integer, "",
         Message::tr(
             "The axis of the first input along which blocks are cut; -1 goes by element count.")},
        {"opInfo", "formatAgnostic", Boolean, "True False",
         Message::tr("Whether the kernel works whatever its tensors' format.")},
        {"opInfo", "implementType", Integer, "",
         Message::tr("A code that a few built-in operators set to 1.")},
        {"opInfo", "noTiling", Boolean, "True False",
         Message::tr("A flag that a few built-in operators set to True.")},
        {"opInfo", "opsFlag", Choice, "OPS_FLAG_OPEN OPS_FLAG_CLOSE",
         Message::tr("An open or closed mark that most built-in operators carry.")},
        {"opInfo", "resource", Choices, "RES_CHANNEL RES_QUEUE RES_VDEC_CHANNEL",
         Message::tr("Device resources that the kernel needs.")},
        {"opInfo", "slicePattern", Choice, slicePatterns,
         Message::tr("How the operator may be cut into slices.")},
        {"opInfo", "subTypeOfInferShape", Choice, "1 2 3 4",
         Message::tr("When output shapes are known: 1 from input shapes, 2 from input values, 3 "
                     "after the run and within a bound, 4 after the run with no bound.")},
        {"opInfo", "userDefined", Boolean, "True False",
         Message::tr("Marks an operator that is not built in.")},
        {"opInfo", "workspaceSize", Integer, "0 1048576",
         Message::tr("Extra memory in KB. Releases differ on the range: 0 to 500, 100 to 500, or "
                     "up to 1048576.")},
        {"opInfo", "custom", Special, "True False",
         Message::tr(
             "True sends the operator to the _custom JSON file, unless converted with -c.")},
        {ports, "name", Text, "", Message::tr("The port's name in the operator's prototype.")},
        {ports, "type", Dtypes, "",
         Message::tr("The dtypes that the port takes, with commas between.")},
        {ports, "format", Formats, "",
         Message::tr("The formats that the port takes, with commas between.")},
    };
}

std::vector<KnownKey> aiCoreKeys()
{
    using enum ValueKind;
    constexpr std::string_view ports = "input0 output0";
    return {
        {ports, "name", Text, "",
         Message::tr("The port's name in the operator's prototype. Required.")},
        {ports, "paramType", Special, "required optional dynamic",
         Message::tr("How many tensors: exactly one, at most one, or one or more. Required.")},
        {ports, "dtype", Dtypes, "",
         Message::tr("One dtype for each combination; pairs by position with every other list.")},
        {ports, "format", Formats, "",
         Message::tr("One format for each combination; pairs by position with dtype.")},
        {ports, "unknownshape_format", Formats, "",
         Message::tr("The format of each combination while the shape is unknown.")},
        {ports, "for_bin_dtype", Dtypes, "",
         Message::tr("The dtypes for which binary kernels are built.")},
        {ports, "for_bin_format", Formats, "",
         Message::tr("The formats for which binary kernels are built.")},
        {ports, "shape", Text, "all",
         Message::tr("The shapes that the port takes; nearly always all.")},
        {ports, "shapesType", Choice, "fix all",
         Message::tr("Whether the port's shapes are fixed.")},
        {ports, "needCompile", Boolean, "true false",
         Message::tr("An older flag that most files set to false.")},
        {ports, "reshapeType", Text, "NC NCH C NHC NWC CN",
         Message::tr("Which axes a tensor of lower rank has, for when its format is changed.")},
        {ports, "sub_format", Text, "0", Message::tr("The sub-format of each combination.")},
        {"input0", "valueDepend", Choice, "required optional",
         Message::tr(
             "Tiling or shape inference reads this input's data: it must, or may, be a constant.")},
        {"input0", "tuneformatSwitch", Boolean, "true false",
         Message::tr("Whether tuning may change the input's format.")},
        {"input0", "virtual", Boolean, "true false",
         Message::tr("Marks an input that carries no tensor of its own.")},
        {"output0", "initValue", Text, "0",
         Message::tr("What the output's memory is filled with before the kernel runs.")},
        {"output0", "outputShapeDependOnCompute", Boolean, "true false",
         Message::tr("The output's shape is known only after the run.")},
        {"attr", "list", Text, "",
         Message::tr(
             "The attributes' names, in the prototype's order. Each needs its attr_NAME keys.")},
        {"attr_NAME", "type", Special,
         "int float bool str listInt listFloat listBool listStr listListInt type listType tensor "
         "listTensor",
         Message::tr("The attribute's type. Required.")},
        {"attr_NAME", "value", Text, "all",
         Message::tr("The values that the kernel supports, or all.")},
        {"attr_NAME", "paramType", Special, "required optional",
         Message::tr("Whether a graph must give the attribute.")},
        {"attr_NAME", "defaultValue", Text, "",
         Message::tr("The value of an optional attribute that a graph leaves out.")},
        {"opFile", "value", Text, "",
         Message::tr("The file that implements the operator, without its suffix.")},
        {"kernelSrc", "value", Text, "",
         Message::tr("The kernel's source file, without its suffix.")},
        {"opInterface", "value", Text, "", Message::tr("The entry function in that file.")},
        {"op", "pattern", Choice, "formatAgnostic broadcast reduce rangeAgnostic",
         Message::tr("A pattern that determines the formats, instead of lists.")},
        {"coreType", "value", Choices, "AiCore VectorCore AIV AIC",
         Message::tr("The kinds of core that can run the kernel.")},
        {"aclnnSupport", "value", Choice, "support_aclnn aclnn_only",
         Message::tr(
             "Whether the graph falls back on the aclnn call: for dynamic shapes, or always.")},
        {"dynamicCompileStatic", "flag", Boolean, "true false",
         Message::tr("Whether the dynamic kernel also serves static shapes in a graph.")},
        {"dynamicFormat", "flag", Boolean, "true false",
         Message::tr("Whether op_select_format supplies dtypes and formats, in place of lists.")},
        {"dynamicRankSupport", "flag", Boolean, "true false",
         Message::tr("Whether the rank may be unknown.")},
        {"dynamicShapeSupport", "flag", Boolean, "true false",
         Message::tr("Whether shapes may be unknown in a graph.")},
        {"needCheckSupport", "flag", Boolean, "true false",
         Message::tr("Whether the operator's own support check is called.")},
        {"precision_reduce", "flag", Boolean, "true false",
         Message::tr("Under mixed precision: true prefers float16, false keeps the dtype.")},
        {"heavyOp", "flag", Boolean, "true false",
         Message::tr("Whether the operator's formats spread to its neighbours.")},
        {"enableVectorCore", "flag", Boolean, "true false",
         Message::tr("Whether separate vector cores take part.")},
        {"async partial softsync", "flag", Boolean, "true false",
         Message::tr("A scheduling flag of built-in operators.")},
        {"compute", "cost", Integer, "",
         Message::tr("A cost estimate; built-in operators write 10.")},
        {"jitCompile", "flag", Choices,
         "true false static_true static_false dynamic_true dynamic_false",
         Message::tr(
             "Whether the kernel is compiled at run time, for static and for dynamic shapes.")},
        {"binfile", "name", Text, "", Message::tr("The kernel's binary file.")},
        {"kernel", "name", Text, "", Message::tr("The kernel's name.")},
        {"mc2", "ctx", Text, "mc2_context_0",
         Message::tr("The communication contexts of a fused operator.")},
        {"multiKernelSupportDynamicGraph", "value", Text, "multi_kernel",
         Message::tr("Marks an operator with several kernels in a dynamic graph.")},
        {"opImplSwitch", "value", Text, "dsl tik",
         Message::tr("The implementations that can be chosen between.")},
        {"prebuildPattern", "value", Text,
         "Opaque ElemWise CommReduce Convolution dynamic undefined",
         Message::tr("The operator's pattern for fusion.")},
        {"promoteType", "value", Text, "",
         Message::tr("The inputs whose dtypes are promoted to a common one.")},
        {"rangeLimit", "value", Choice, "limited unlimited dynamic",
         Message::tr("Whether unknown shapes need a bounded range.")},
        {"sgatKeyAttr", "list", Text, "",
         Message::tr("The attributes that tell cases apart in subgraph tuning.")},
        {"slicePattern", "value", Choice, slicePatterns,
         Message::tr("How the operator may be cut into slices.")},
    };
}

} // namespace

std::vector<KnownKey> knownKeys(Dialect dialect)
{
    if (dialect == Dialect::Aicpu)
        return aicpuKeys();
    if (dialect == Dialect::AiCore)
        return aiCoreKeys();
    return {
        {"", "default", ValueKind::Special, "0 1 None",
         Message::tr("The simplified-key mode on every SoC family that has no line of its own.")}};
}

} // namespace opwright::ini
