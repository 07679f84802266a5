#pragma once

#include "core/format.h"

#include <array>
#include <random>
#include <vector>

namespace opwright::test {

/// Writes random structs `S0`, `S1`, … of one form, each free to use those before it.
class StructMaker
{
public:
    explicit StructMaker(unsigned seed)
        : m_random(seed)
    {
    }

    std::string macroStructs(int count)
    {
        std::string text = "constexpr int N = 3;\n#define TWICE(x) (2 * (x))\n";
        for (int i = 0; i < count; ++i) {
            text += formatted("BEGIN_TILING_DATA_DEF(S{})\n", i);
            for (int field = 1 + below(6); field > 0; --field) {
                const int kind = below(5);
                if (kind == 0 && i > 0)
                    text += formatted("TILING_DATA_FIELD_DEF_STRUCT(S{}, f{});\n", below(i), field);
                else if (kind == 1)
                    text += formatted("TILING_DATA_FIELD_DEF_ARR({}, {}, f{})\n", scalar(),
                                      length(), field);
                else
                    text += formatted("TILING_DATA_FIELD_DEF({}, f{});\n", scalar(), field);
            }
            text += "END_TILING_DATA_DEF;\n";
        }
        return text;
    }

    std::string plainStructs(int count)
    {
        std::string text = "constexpr int N = 3;\n#define TWICE(x) (2 * (x))\n"
                           "enum class E : uint16_t { A }; enum F { B = -1 };\n"
                           "template <int K, class V> struct P { V v[K]; char c; };\n";
        for (int i = 0; i < count; ++i) {
            const bool packed = below(4) == 0;
            text += packed ? formatted("#pragma pack(push, {})\n", 1 << below(4)) : "";
            text += formatted("struct {}S{}", below(8) == 0 ? "alignas(64) " : "", i);
            text += i > 0 && below(3) == 0 ? formatted(" : S{} {{\n", below(i)) : " {\n";
            text += below(8) == 0 ? formatted("S{}() {{}}\n", i) : "";
            for (int field = 1 + below(5); field > 0; --field)
                text += plainField(i, field);
            text += packed ? "};\n#pragma pack(pop)\n" : "};\n";
        }
        return text;
    }

    /// Unions, and structs with bit-fields and anonymous members.
    std::string overlappingStructs(int count)
    {
        std::string text;
        for (int i = 0; i < count; ++i) {
            const bool packed = below(4) == 0;
            text += packed ? formatted("#pragma pack(push, {})\n", 1 << below(4)) : "";
            text += formatted("{} S{} {{\n", below(5) == 0 ? "union" : "struct", i);
            text += formatted("{} first;\n", scalar());
            for (int field = 1 + below(7); field > 0; --field)
                text += overlappingField(i, field);
            text += below(8) == 0 ? "} __attribute__((packed));\n" : "};\n";
            text += packed ? "#pragma pack(pop)\n" : "";
        }
        return text;
    }

    int below(int limit) { return static_cast<int>(m_random() % static_cast<unsigned>(limit)); }

private:
    std::string plainField(int owner, int number)
    {
        const int kind = below(12);
        std::string type = scalar();
        if (kind == 0 && owner > 0)
            type = formatted("S{}", below(std::min(owner, 12)));
        else if (kind == 1)
            type = below(2) == 0 ? "E" : "F";
        else if (kind == 2)
            type = formatted("P<{}, {}>", length(), type);
        else if (kind == 3)
            type = "alignas(16) " + type;
        std::string lengths;
        while (below(4) == 0 && lengths.size() < 8)
            lengths += '[' + length() + ']';
        return formatted("{} f{}_{}{}{};\n", type, owner, number, lengths,
                         below(6) == 0 ? "{}" : "");
    }

    std::string overlappingField(int owner, int number)
    {
        const int bits = 8 << below(4);
        switch (below(9)) {
        case 0: return formatted("uint{}_t : {};\n", bits, below(2) * below(bits));
        case 1:
            return formatted("union {{ {} a{}; uint{}_t b{}; }};\n", scalar(), number, bits,
                             number);
        case 2: return formatted("{} f{};\n", scalar(), number);
        case 3:
            return formatted("{} f{};\n",
                             owner > 0 ? formatted("S{}", below(std::min(owner, 12))) : "char",
                             number);
        default: return formatted("uint{}_t f{} : {};\n", bits, number, 1 + below(bits));
        }
    }

    std::string scalar()
    {
        constexpr std::array names{"int8_t",   "uint8_t",  "bool",     "int16_t",
                                   "uint16_t", "int32_t",  "uint32_t", "float",
                                   "int64_t",  "uint64_t", "double"};
        return names[below(names.size())];
    }

    std::string length()
    {
        constexpr std::array lengths{"1", "2", "5", "N", "N + 1", "TWICE(N) - 3"};
        return lengths[below(lengths.size())];
    }

    std::mt19937 m_random;
};

} // namespace opwright::test
