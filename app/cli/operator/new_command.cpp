#include "app/cli/operator/operator_commands.h"
#include "app/cli/output.h"
#include "core/text.h"
#include "scaffold/new_operator.h"

namespace opwright::cli {
namespace {

Exit runNew(const Arguments& arguments)
{
    scaffold::Spec spec{.name = arguments.value("NAME"), .families = arguments.values("--soc")};
    for (const auto& [option, ports] :
         {std::pair{"--input", &spec.inputs}, {"--output", &spec.outputs}}) {
        for (const std::string& text : arguments.values(option)) {
            Result<scaffold::Port> port = scaffold::parsePort(text);
            if (!port)
                return fail(port.error());
            ports->push_back(std::move(*port));
        }
    }
    const std::string folder = arguments.value("DIR");
    const Result<std::vector<std::string>> paths = scaffold::writeOperator(spec, folder);
    if (!paths)
        return fail(paths.error());
    for (const std::string& path : *paths)
        print(path + '\n');
    printStatus(
        Message::tr("Put your computation into Compute, in op_kernel. Then run: opwright probe {}",
                    shellWord(folder)));
    return Exit::Done;
}

} // namespace

Command newCommand()
{
    return {
        .name = "new",
        .summary = "Create a small, correct operator to start from.",
        .details =
            R"(It has a definition, shape inference, a tiling function and an elementwise kernel, in the
vendor's folder layout. The dtype lists of all ports pair up by position; a port with one
dtype has it in every combination. It prints the files' paths, and replaces no file.)",
        .examples = {"opwright new AddScale \"$(mktemp -d)\" --input x:float16,float32 --input "
                     "s:float16,float32 --output y:float16,float32"},
        .options = {{.names = "NAME", .help = "Its type, as in AddScale", .required = true},
                    {.names = "DIR", .help = "The folder to write it into", .required = true},
                    {.names = "--input",
                     .valueName = "NAME:DTYPES",
                     .help = "An input, as in x:float16,float32",
                     .takes = Option::Takes::Many,
                     .required = true},
                    {.names = "--output",
                     .valueName = "NAME:DTYPES",
                     .help = "An output",
                     .takes = Option::Takes::Many,
                     .required = true},
                    {.names = "--soc",
                     .valueName = "SOC",
                     .help = "A chip to list, in place of ascend910b",
                     .takes = Option::Takes::Many}},
        .run = runNew};
}

} // namespace opwright::cli
