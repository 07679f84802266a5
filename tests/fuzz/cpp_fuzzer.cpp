#include "cpp/preprocessor.h"
#include "header/generator.h"
#include "layout/diagnose.h"
#include "layout/library.h"
#include "stub/kernel_entry.h"
#include "tests/fuzz/fuzzer.h"

void opwright::fuzz::run(std::string_view bytes)
{
    const Source source = makeSource("/none/add_tiling.h", std::string(bytes));

    const cpp::Unit kernel = cpp::preprocess(
        source, {.unknownMacros = cpp::UnknownMacros::KeepBranches, .followIncludes = false});
    inspect(kernel.diagnostics);
    for (const stub::KernelEntry& entry : stub::findEntries(kernel.tokens))
        require(entry.position().line > 0);

    const layout::FileStructs file = layout::Library({}).read(source);
    inspect(file.diagnostics);
    for (const layout::StructPtr& found : file.structs)
        inspect(layout::diagnose(*found));
    inspect(header::generate(file.structs).diagnostics);
}
