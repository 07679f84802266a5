#include "ini/conversion.h"
#include "ini/fixes.h"
#include "tests/fuzz/fuzzer.h"

void opwright::fuzz::run(std::string_view bytes)
{
    static const ini::Config config;
    static ini::ConfigFinder configs;
    const Source source = makeSource("/none/add_simplified_key.ini", std::string(bytes));
    const ini::Dialect dialect = ini::detectDialect(*source).value_or(ini::Dialect::Aicpu);

    if (const auto conversion = ini::convert({&source, 1}, configs))
        inspect(conversion->diagnostics);
    if (const auto fixed = ini::checkAndFix(source, dialect, config, ini::FixLevel::Safe)) {
        inspect(fixed->diagnostics);
        require(ini::checkAndFix(fixed->file.source, dialect, config, ini::FixLevel::Safe)->applied
                == 0);
    }
}
