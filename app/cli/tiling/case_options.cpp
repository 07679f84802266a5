#include "app/cli/tiling/case_options.h"

namespace opwright::cli {

std::vector<Option> caseOptionList()
{
    return {
        {.names = "--shape",
         .valueName = "SHAPE",
         .help = "As 8x3x1024, 8,3,1024, [8, 3, 1024] or (8, 3, 1024)"},
        {.names = "--dim",
         .valueName = "N",
         .help = "The attribute dim. For Cross, the axis of size 3; a negative one counts from the "
                 "end"},
        {.names = "--dtype",
         .valueName = "DTYPE",
         .help = "The dtype of the first input, such as float16 or int32"},
        {.names = "--soc",
         .valueName = "SOC",
         .help = "A chip such as Ascend910B2, the default, or a family such as ascend910b"},
        {.names = "--platform",
         .valueName = "FILE",
         .help = "A platform ini of a CANN install, in place of --soc"},
        {.names = "--ub",
         .valueName = "BYTES",
         .help = "The UB size to pass to the tiling function, such as 196352 or 192K"},
        {.names = "--cores",
         .valueName = "N",
         .help = "The core count to pass to the tiling function"},
    };
}

tiling::CaseOptions givenCase(const Arguments& arguments)
{
    const auto given = [&](const std::string& key) {
        return arguments.has(key) ? std::optional(arguments.value(key)) : std::nullopt;
    };
    tiling::CaseOptions options{.shape = given("--shape"),
                                .dtype = given("--dtype"),
                                .soc = given("--soc"),
                                .platform = given("--platform"),
                                .ub = given("--ub"),
                                .cores = given("--cores")};
    if (const std::optional<std::string> dim = given("--dim"))
        options.attributes.push_back("dim=" + *dim);
    return options;
}

} // namespace opwright::cli
