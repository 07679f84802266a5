#include "app/cli/lsp/lsp_command.h"

#include "app/cli/output.h"
#include "lsp/server.h"

#include <unistd.h>

namespace opwright::cli {
namespace {

Exit runLsp(const Arguments& /*arguments*/)
{
    lsp::Channel channel(STDIN_FILENO, STDOUT_FILENO);
    const Result<bool> orderly = lsp::serve(channel, translator());
    if (!orderly)
        return fail(orderly.error());
    return *orderly ? Exit::Done : Exit::BadInput;
}

} // namespace

Command lspCommand()
{
    return {
        .name = "lsp",
        .summary = "Serve findings, fixes, completion and help to an editor.",
        .details =
            R"(A language server on standard input and output, to run beside clangd. It reports what
'opwright check' does for the operator of each open file, unsaved text included, and
completes and explains ini files and definitions. It runs none of your code.

As the protocol asks, it exits with 1 if the editor leaves without shutting it down.)",
        .examples = {"opwright lsp --help"},
        .options = {flagOption("--stdio", "Has no effect; accepted because some editors pass it")},
        .run = runLsp};
}

} // namespace opwright::cli
