#include "check/editing/methods.h"

#include <algorithm>

namespace opwright::check {

std::span<const Method> definitionMethods()
{
    using enum Method::Owner;
    using enum Method::Takes;
    static const std::vector<Method> methods{
        {"Input", Operator, Other,
         Message::tr("Declares the next input. The tiling function and the kernel take inputs in "
                     "this order.")},
        {"Output", Operator, Other,
         Message::tr(
             "Declares the next output. With the name of an input, it is computed in place.")},
        {"Attr", Operator, Other,
         Message::tr(
             "Declares the next attribute. The tiling function reads attributes by this order.")},
        {"SetInferShape", Operator, Other,
         Message::tr("Names the function that computes the shapes of the outputs.")},
        {"SetInferDataType", Operator, Other,
         Message::tr("Names the function that computes the dtypes of the outputs.")},
        {"SetInferShapeRange", Operator, Other,
         Message::tr("Names the function that bounds the shapes of the outputs.")},
        {"AICore", Operator, Other,
         Message::tr("Gives access to the settings for the tiling function and the chips.")},
        {"FormatMatchMode", Operator, Other,
         Message::tr("Says how strictly a tensor's format must match the declared one.")},
        {"EnableFallBack", Operator, Other,
         Message::tr("Lets a graph run the operator through its aclnn function.")},
        {"ParamType", Port, Option,
         Message::tr("REQUIRED, OPTIONAL, or DYNAMIC for a list of tensors.")},
        {"DataType", Port, Dtypes,
         Message::tr("The port's dtype in each combination. Item n of every list belongs to "
                     "combination n.")},
        {"Format", Port, Formats,
         Message::tr("The port's format in each combination. Without it the port is ND.")},
        {"UnknownShapeFormat", Port, Formats,
         Message::tr(
             "The port's format in each combination, for shapes that are known only at run time.")},
        {"DataTypeList", Port, Dtypes,
         Message::tr("Dtypes that each go with every combination of the other lists.")},
        {"FormatList", Port, Formats,
         Message::tr("Formats that each go with every combination of the other lists.")},
        {"DataTypeForBinQuery", Port, Dtypes,
         Message::tr("The dtype under which the binary of each combination is looked up.")},
        {"FormatForBinQuery", Port, Formats,
         Message::tr("The format under which the binary of each combination is looked up.")},
        {"ValueDepend", Port, Option,
         Message::tr("Lets the tiling function and shape inference read this input's values.")},
        {"Follow", Port, Input,
         Message::tr("Takes the dtypes, formats or shape of the named input.")},
        {"Scalar", Port, Other, Message::tr("The aclnn function takes this input as a scalar.")},
        {"ScalarList", Port, Other,
         Message::tr("The aclnn function takes this input as a list of scalars.")},
        {"To", Port, Dtypes,
         Message::tr("Converts a scalar to this dtype, or to that of the named input.")},
        {"AutoContiguous", Port, Other,
         Message::tr("The aclnn function makes the tensor contiguous first.")},
        {"IgnoreContiguous", Port, Other,
         Message::tr("The kernel takes the tensor even where it is not contiguous.")},
        {"InitValue", Port, Other,
         Message::tr("Fills the output with this value before the kernel runs.")},
        {"OutputShapeDependOnCompute", Port, Other,
         Message::tr("The kernel computes this output's shape, and takes one more argument to "
                     "write it to.")},
        {"AttrType", Attribute, Option,
         Message::tr("REQUIRED, which is the default, or OPTIONAL.")},
        {"Bool", Attribute, Flag,
         Message::tr("The attribute is a bool. The argument is its default.")},
        {"Int", Attribute, Other,
         Message::tr("The attribute is an int64_t. The argument is its default.")},
        {"Float", Attribute, Other,
         Message::tr("The attribute is a float. The argument is its default.")},
        {"String", Attribute, Other,
         Message::tr("The attribute is a string. The argument is its default.")},
        {"ListBool", Attribute, Other,
         Message::tr("The attribute is a list of bool. The argument is its default.")},
        {"ListInt", Attribute, Other,
         Message::tr("The attribute is a list of int64_t. The argument is its default.")},
        {"ListFloat", Attribute, Other,
         Message::tr("The attribute is a list of float. The argument is its default.")},
        {"ListListInt", Attribute, Other,
         Message::tr("The attribute is a list of lists of int64_t. The argument is its default.")},
        {"SetTiling", AiCore, Other, Message::tr("Names the tiling function.")},
        {"AddConfig", AiCore, Chip,
         Message::tr(
             "Adds a family of chips. The ports of its config are merged over the operator's.")},
        {"SetCheckSupport", AiCore, Other,
         Message::tr("Names the function that says whether a node is supported.")},
        {"SetOpSelectFormat", AiCore, Other,
         Message::tr("Names the function that chooses dtypes and formats.")},
        {"Input", Config, Other,
         Message::tr("Declares the next input. The tiling function and the kernel take inputs in "
                     "this order.")},
        {"Output", Config, Other,
         Message::tr(
             "Declares the next output. With the name of an input, it is computed in place.")},
        {"DynamicCompileStaticFlag", Config, Flag,
         Message::tr("Whether fixed shapes are compiled from the code for dynamic ones.")},
        {"DynamicFormatFlag", Config, Flag,
         Message::tr("Whether a function chooses the dtypes and formats.")},
        {"DynamicRankSupportFlag", Config, Flag,
         Message::tr("Whether the number of axes may be unknown when the graph is compiled.")},
        {"DynamicShapeSupportFlag", Config, Flag,
         Message::tr("Whether shapes may be unknown when the graph is compiled.")},
        {"NeedCheckSupportFlag", Config, Flag,
         Message::tr("Whether a function is asked if a node is supported.")},
        {"PrecisionReduceFlag", Config, Flag,
         Message::tr("Whether mixed precision may run the operator in a smaller dtype.")},
        {"ExtendCfgInfo", Config, Other,
         Message::tr(
             "Sets any key of the op-info ini, such as opFile.value for the kernel's file.")},
    };
    return methods;
}

const Method* findMethod(std::string_view name)
{
    const std::span<const Method> methods = definitionMethods();
    const auto found = std::ranges::find(methods, name, &Method::name);
    return found == methods.end() ? nullptr : &*found;
}

} // namespace opwright::check
