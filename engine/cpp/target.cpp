#include "cpp/target.h"

#include "core/format.h"
#include "core/text.h"
#include "cpp/lexer.h"

#include <algorithm>
#include <unordered_set>

namespace opwright::cpp {
namespace {

using NameSet = std::unordered_set<std::string_view>;

NameSet nameSet(std::string_view words)
{
    const std::vector<std::string_view> list = wordsOf(words, " ");
    return {list.begin(), list.end()};
}

bool beginsWithAny(std::string_view text, std::initializer_list<std::string_view> starts)
{
    return std::ranges::any_of(starts, [&](std::string_view s) { return text.starts_with(s); });
}

/// Macros from text such as `A 1; F(x) x`, with the text that they point into.
class FixedMacros
{
public:
    explicit FixedMacros(std::string definitions, std::string_view undefined = {})
        : m_text(std::move(definitions))
    {
        for (const std::string_view definition : wordsOf(m_text, ";"))
            m_table.define(m_tokens.emplace_back(lex(definition)), false);
        for (const std::string_view name : wordsOf(undefined, " "))
            m_table.undefine(name, false);
    }

    const MacroTable& table() const { return m_table; }

private:
    std::string m_text;
    std::vector<std::vector<Token>> m_tokens;
    MacroTable m_table;
};

/// `NAME_MAX`, `NAME_MIN` and `UNAME_MAX` of an integer type.
std::string limitsOf(std::string_view name, int bits, std::string_view longSuffix = "L")
{
    const std::uint64_t all = ~std::uint64_t{0} >> (64 - bits);
    const std::string_view suffix = bits == 64 ? longSuffix : "";
    return formatted("{0}_MAX {1}{2}; {0}_MIN (-{1}{2} - 1); U{0}_MAX {3}{4}{2};", name, all / 2,
                     suffix, all, bits >= 32 ? "U" : "");
}

const MacroTable& fixedWidthMacros()
{
    static const FixedMacros macros([] {
        std::string text = limitsOf("INTPTR", 64) + limitsOf("INTMAX", 64);
        for (const int bits : {8, 16, 32, 64}) {
            text += limitsOf(formatted("INT{}", bits), bits)
                + limitsOf(formatted("INT_LEAST{}", bits), bits)
                + limitsOf(formatted("INT_FAST{}", bits), bits == 8 ? 8 : 64);
        }
        return text
            + "SIZE_MAX UINT64_MAX; PTRDIFF_MAX INT64_MAX; PTRDIFF_MIN INT64_MIN; __WORDSIZE 64;"
              "INT8_C(c) c; INT16_C(c) c; INT32_C(c) c; INT64_C(c) c##L; INTMAX_C(c) c##L;"
              "UINT8_C(c) c; UINT16_C(c) c; UINT32_C(c) c##U; UINT64_C(c) c##UL;"
              "UINTMAX_C(c) c##UL";
    }());
    return macros.table();
}

const MacroTable& limitMacros()
{
    static const FixedMacros macros(
        limitsOf("SHRT", 16) + limitsOf("INT", 32) + limitsOf("LONG", 64)
        + limitsOf("LLONG", 64, "LL")
        + "CHAR_BIT 8; SCHAR_MAX 127; SCHAR_MIN (-128); UCHAR_MAX 255; SSIZE_MAX LONG_MAX;"
          "WORD_BIT 32; LONG_BIT 64; PATH_MAX 4096; NAME_MAX 255; __WORDSIZE 64");
    return macros.table();
}

const MacroTable& endianMacros()
{
    static const FixedMacros macros("__LITTLE_ENDIAN 1234; __BIG_ENDIAN 4321; __BYTE_ORDER 1234;"
                                    "LITTLE_ENDIAN 1234; BIG_ENDIAN 4321; BYTE_ORDER 1234");
    return macros.table();
}

} // namespace

Provider providerOf(std::string_view include)
{
    static const NameSet system = nameSet(
        "algorithm any array atomic bit bitset cassert cctype cerrno cfenv cfloat charconv chrono "
        "cinttypes climits clocale cmath codecvt compare complex concepts condition_variable "
        "csetjmp csignal cstdarg cstdbool cstddef cstdint cstdio cstdlib cstring ctime cwchar "
        "cwctype deque exception filesystem forward_list fstream functional future "
        "initializer_list iomanip ios iosfwd iostream istream iterator limits list locale map "
        "memory mutex new numbers numeric optional ostream queue random ranges ratio regex set "
        "shared_mutex span sstream stack stdexcept streambuf string string_view system_error "
        "thread tuple type_traits typeindex typeinfo unordered_map unordered_set utility valarray "
        "variant vector version assert.h ctype.h dirent.h dlfcn.h endian.h errno.h fcntl.h "
        "float.h inttypes.h limits.h malloc.h math.h memory.h pthread.h signal.h stdalign.h "
        "stdarg.h stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h strings.h time.h unistd.h "
        "wchar.h sys/mman.h sys/stat.h sys/syscall.h sys/time.h sys/types.h");
    static const NameSet sdk =
        nameSet("kernel_operator.h kernel_operator_intf.h kernel_tiling.h kernel_log.h "
                "kernel_utils.h kernel_basic_intf.h tikicpulib.h securec.h log/log.h "
                "tiling/tiling_api.h util/math_util.h util/platform_util.h util/shape_util.h "
                "util/const_util.h");
    if (system.contains(include))
        return Provider::System;
    const bool ofSdk = sdk.contains(include)
        || beginsWithAny(include,
                         {"register/", "exe_graph/", "graph/", "kernel_tiling/", "acl/", "aclnn/",
                          "opdev/", "atvoss/", "op_common/", "ascendc/", "adv_api/", "basic_api/",
                          "simt_api/", "tiling/platform/", "platform/platform_", "lib/matmul"});
    return ofSdk ? Provider::Sdk : Provider::Unknown;
}

const MacroTable& compilerMacros()
{
    static const FixedMacros macros(
        "__STDC__ 1; __STDC_HOSTED__ 1; _GNU_SOURCE 1; __ELF__ 1; __linux__ 1; __linux 1;"
        "__gnu_linux__ 1; __unix__ 1; __unix 1; __LP64__ 1; _LP64 1; __CHAR_BIT__ 8;"
        "__ORDER_LITTLE_ENDIAN__ 1234; __ORDER_BIG_ENDIAN__ 4321; __ORDER_PDP_ENDIAN__ 3412;"
        "__BYTE_ORDER__ 1234; __FLOAT_WORD_ORDER__ 1234; __SIZEOF_SHORT__ 2; __SIZEOF_INT__ 4;"
        "__SIZEOF_LONG__ 8; __SIZEOF_LONG_LONG__ 8; __SIZEOF_INT128__ 16; __SIZEOF_POINTER__ 8;"
        "__SIZEOF_SIZE_T__ 8; __SIZEOF_PTRDIFF_T__ 8; __SIZEOF_WCHAR_T__ 4; __SIZEOF_FLOAT__ 4;"
        "__SIZEOF_DOUBLE__ 8; __SIZEOF_LONG_DOUBLE__ 16; __SCHAR_MAX__ 0x7f; __SHRT_MAX__ 0x7fff;"
        "__INT_MAX__ 0x7fffffff; __LONG_MAX__ 0x7fffffffffffffffL;"
        "__LONG_LONG_MAX__ 0x7fffffffffffffffLL; __SIZE_MAX__ 0xffffffffffffffffUL;"
        "__PTRDIFF_MAX__ __LONG_MAX__; __INTPTR_MAX__ __LONG_MAX__; __UINTPTR_MAX__ __SIZE_MAX__;"
        "__INT_WIDTH__ 32; __LONG_WIDTH__ 64; __SIZE_WIDTH__ 64; __INTPTR_WIDTH__ 64;"
        "__SIZE_TYPE__ unsigned long; __PTRDIFF_TYPE__ long; __INTPTR_TYPE__ long;"
        "__UINTPTR_TYPE__ unsigned long; __INT8_TYPE__ signed char; __UINT8_TYPE__ unsigned char;"
        "__INT16_TYPE__ short; __UINT16_TYPE__ unsigned short; __INT32_TYPE__ int;"
        "__UINT32_TYPE__ unsigned; __INT64_TYPE__ long; __UINT64_TYPE__ unsigned long",
        "__clang__ _MSC_VER __INTEL_COMPILER __CUDACC__ __CUDA_ARCH__ __HIPCC__ _WIN32 _WIN64 "
        "__MINGW32__ __MINGW64__ __CYGWIN__ __APPLE__ __MACH__ __ANDROID__ __FreeBSD__ _M_X64 "
        "_M_AMD64 _M_IX86 _M_ARM _M_ARM64 __i386__ __i686__ __arm__ __arm64__ __powerpc__ "
        "__powerpc64__ __ppc64__ __mips__ __riscv __s390x__ __ILP32__ _ILP32 __BIG_ENDIAN__ "
        "__LITTLE_ENDIAN__ __AARCH64EB__ __ARMEB__ __STDC_VERSION__ __ASSEMBLER__ __KERNEL__");
    return macros.table();
}

const MacroTable* macrosOfHeader(std::string_view include)
{
    if (include == "cstdint" || include == "stdint.h" || include == "cinttypes"
        || include == "inttypes.h")
        return &fixedWidthMacros();
    if (include == "climits" || include == "limits.h")
        return &limitMacros();
    return include == "endian.h" ? &endianMacros() : nullptr;
}

bool isReservedName(std::string_view name)
{
    return name.size() > 1 && name[0] == '_'
        && (name[1] == '_' || (name[1] >= 'A' && name[1] <= 'Z'));
}

bool mayBeSystemMacro(std::string_view name)
{
    static const NameSet names = nameSet(
        "NULL EOF BUFSIZ FILENAME_MAX RAND_MAX EXIT_SUCCESS EXIT_FAILURE CHAR_MIN CHAR_MAX "
        "WCHAR_MIN WCHAR_MAX WINT_MIN WINT_MAX MB_LEN_MAX HOST_NAME_MAX PIPE_BUF INFINITY NAN "
        "HUGE_VAL M_PI M_E CLOCKS_PER_SEC EINVAL ENOMEM ERANGE SIZE_WIDTH INT_WIDTH LONG_WIDTH "
        "INTPTR_WIDTH UINTPTR_WIDTH offsetof assert errno linux unix");
    return names.contains(name) || beginsWithAny(name, {"FLT_", "DBL_", "LDBL_", "PRId", "PRIu"})
        || fixedWidthMacros().mentions(name) || limitMacros().mentions(name)
        || endianMacros().mentions(name);
}

bool mayBeSdkMacro(std::string_view name)
{
    return beginsWithAny(name, {"ASCENDC_", "ASCEND_IS_", "ACL_", "ACLNN_", "GE_", "SECUREC_"});
}

} // namespace opwright::cpp
