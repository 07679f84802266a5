#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/parser.h"
#include "core/files.h"

#include <cerrno>
#include <csignal>
#include <new>

int main(int argc, char** argv)
{
    using namespace opwright;
    // Past a file size limit a write must fail and be cleaned up, not end the program.
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);

    cli::Exit exit = cli::Exit::Done;
    try {
        exit = cli::dispatch(cli::rootCommand(), argc, argv);
    } catch (const std::bad_alloc&) {
        exit = cli::fail(inputError(Message::tr("not enough memory for this input")));
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        exit = cli::fail(
            ioError(Message::tr("cannot write to standard output: {}", systemError(errno))));
    }
    return static_cast<int>(exit);
}
