#include "ini/context.h"

namespace opwright::ini {
namespace {

void checkKernelSource(Context& context)
{
    if (!context.file.droppedKeys.empty())
        context.report(context.file.droppedKeys.front(),
                       Message::tr("'kernelSrc' keys are left out of the JSON, as in ops-math and "
                                   "ops-nn; CANN's own script keeps them, as does "
                                   "'ini json --keep-kernel-src'"));
}

} // namespace

extern const Check kernelSourceCheck = {
    .rule = {.name = "kernel-source",
             .severity = Severity::Note,
             .summary = "The file has `kernelSrc` keys, on which the vendor's scripts disagree.",
             .reason = "The scripts of ops-math and ops-nn leave these keys out of the JSON, and "
                       "so does `ini json`. The scripts of CANN 8.1, asc-devkit and asc-tools keep "
                       "them. This is reported once per file, also by `ini json`.",
             .remedy = "Convert with `--keep-kernel-src` if the project's script keeps them."},
    .dialects = {Dialect::AiCore},
    .example = "[Add]\n"
               "kernelSrc.value=arch35/add\n",
    .run = checkKernelSource,
    .concernsJson = true,
};

} // namespace opwright::ini
