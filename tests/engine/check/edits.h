#pragma once

#include "core/diagnostic.h"
#include "tests/support/blend_operator.h"

#include <vector>

namespace opwright::test::blend {

/// One edit to the sound operator, and the finding that it must cause.
struct Mistake
{
    const char* file;
    const char* from;
    const char* to;
    const char* rule;
    Severity severity;
    /// Where the finding is, and where its related place is; "" where it has none.
    const char* at;
    const char* other;
    /// --fix undoes the edit.
    bool fixed = false;
};

inline std::vector<Mistake> mistakes()
{
    using enum Severity;
    const char* def = definitionPath;
    const char* json = binariesPath;
    const char* proto = prototypePath;
    return {
        {def, "BOOL, ge::DT_BOOL", "BOOL", "ragged-lists", Error, "blend_def.cpp:10",
         "blend_def.cpp:7"},
        {def, "ND, ge::FORMAT_ND", "ND", "ragged-lists", Error, "blend_def.cpp:8",
         "blend_def.cpp:7", true},
        {def, "ND, ge::FORMAT_ND});", "ND});", "ragged-lists", Error, "blend_def.cpp:9",
         "blend_def.cpp:7", true},
        {def, "ND});", "ND, ge::FORMAT_ND});", "ragged-lists", Warning, "blend_def.cpp:9",
         "blend_def.cpp:7", true},
        {def, ".DataType({ge::DT_BOOL, ge::DT_BOOL})", "", "ragged-lists", Error,
         "blend_def.cpp:10", ""},
        {def, "DT_FLOAT16", "DT_FLAOT16", "misspelt-type", Error, "blend_def.cpp:7", ""},
        {def, "ge::DT_FLOAT16", "DT_FLAOT16", "misspelt-type", Error, "blend_def.cpp:7", ""},
        {def, "DT_FLOAT16", "DT_float16", "misspelt-type", Error, "blend_def.cpp:7", "", true},
        {def, "DT_FLOAT16", "FORMAT_ND", "misspelt-type", Error, "blend_def.cpp:7", ""},
        {def, "FORMAT_ND", "FORMAT_HEXAGONAL", "misspelt-type", Warning, "blend_def.cpp:8", ""},
        {def, "ascend910b", "Ascend910B", "misspelt-chip", Error, "blend_def.cpp:14", "", true},
        {def, "ascend910b", "ascend910b2", "misspelt-chip", Error, "blend_def.cpp:14", "", true},
        {def, "ascend910b", "ascend990", "misspelt-chip", Warning, "blend_def.cpp:14", ""},
        {def, "\"mask\"", "\"x\"", "duplicate-name", Error, "blend_def.cpp:10", "blend_def.cpp:7"},
        {def, "\"epsilon\"", "\"axis\"", "duplicate-name", Warning, "blend_def.cpp:13",
         "blend_def.cpp:12"},
        {def, "AICore()",
         "Input(\"x\").DataType({ge::DT_INT8, ge::DT_INT8}); Output(\"y\").Follow(\"x\"); AICore()",
         "duplicate-combination", Warning, "blend_def.cpp:14", "blend_def.cpp:14"},
        {def, "Output(\"y\")", "Output(\"y\").Follow(\"z\")", "unknown-input-name", Error,
         "blend_def.cpp:11", ""},
        {def, "AICore()", "DeclareMore(*this); AICore()", "unread-definition", Note,
         "blend_def.cpp:14", ""},
        {def, "ascend910b", "ascend310p", "binary-for-unlisted-chip", Warning,
         "blend_binary.json:1", "blend_def.cpp:14"},
        {def, "OP_ADD", "// OP_ADD", "no-definition", Warning, "blend_def.cpp:3", ""},
        {def, "OP_ADD(Blend", "OP_ADD(Blnd", "no-definition", Warning, "blend_def.cpp:3", ""},
        {def, definition, "", "no-definition", Note, "blend_def.cpp:1", ""},
        {inferencePath, "SameShape", "Ops::Base::InferShape4Broadcast", "exact-format-match", Note,
         "blend_binary.json:1", "blend_infershape.cpp:1"},
        {inferencePath, "IMPL", "// IMPL", "no-shape-inference", Warning, "blend_def.cpp:3", ""},
        {inferencePath, "Blend", "Blender", "no-shape-inference", Warning, "blend_def.cpp:3",
         "blend_infershape.cpp:1"},
        {json, "\"Blend_float16\",", "\"Blend_float16\"", "broken-binary-json", Error,
         "blend_binary.json:4", ""},
        {json, "op_list", "ops", "broken-binary-json", Error, "blend_binary.json:1", ""},
        {json, "\"dtype\": \"bool\"", "\"dtype\": 12", "broken-binary-json", Error,
         "blend_binary.json:5", ""},
        {json, "\"Blend\"", "\"Mix\"", "operator-type-mismatch", Error, "blend_binary.json:1",
         "blend_def.cpp:3"},
        {json, "\"Blend\"", "\"blend\"", "operator-type-mismatch", Error, "blend_binary.json:1",
         "blend_def.cpp:3", true},
        {json, "\"outputs\": [", "\"outputs\": [null, ", "port-mismatch", Error,
         "blend_binary.json:6", "blend_def.cpp:3"},
        {json, "\"mask\"", "\"bias\"", "port-mismatch", Warning, "blend_binary.json:5",
         "blend_def.cpp:10"},
        {json, "\"index\": 1", "\"index\": 2", "port-mismatch", Warning, "blend_binary.json:5",
         "blend_def.cpp:10"},
        {json, "\"required\"", "\"dynamic\"", "port-mismatch", Warning, "blend_binary.json:4",
         "blend_def.cpp:7"},
        {json, "epsilon", "epsilion", "attribute-mismatch", Warning, "blend_binary.json:7",
         "blend_def.cpp:13"},
        {json, "epsilon", "Epsilon", "attribute-mismatch", Warning, "blend_binary.json:7",
         "blend_def.cpp:13", true},
        {json, "\"int\"", "\"list_int\"", "attribute-mismatch", Warning, "blend_binary.json:7",
         "blend_def.cpp:12"},
        {json, "{\"name\": \"axis\", \"dtype\": \"int\"}, ", "", "attribute-mismatch", Warning,
         "blend_binary.json:3", "blend_def.cpp:12"},
        {json, "\"float32\"", "\"int64\"", "undeclared-combination", Warning, "blend_binary.json:9",
         "blend_def.cpp:7"},
        {json, "\"bool\"", "\"int8\"", "undeclared-combination", Note, "blend_binary.json:5",
         "blend_def.cpp:10"},
        {json, "\"float32\"", "\"float16\"", "missing-combination", Error, "blend_def.cpp:7",
         "blend_binary.json:1"},
        {json, "\"ND\"", "\"FRACTAL_NZ\"", "missing-combination", Error, "blend_def.cpp:7",
         "blend_binary.json:1"},
        {json, "\"ND\"", "\"NCHW\"", "missing-combination", Warning, "blend_def.cpp:7",
         "blend_binary.json:1"},
        {json, "Blend_float32", "Blend_float16", "duplicate-binary", Warning, "blend_binary.json:8",
         "blend_binary.json:3"},
        {json, "\"ND\"", "\"ND\", \"format_match_mode\": \"FormatAgnostic\"", "match-mode-mismatch",
         Warning, "blend_binary.json:9", "blend_binary.json:4"},
        {keyPath, "Blend", "BLend", "operator-type-mismatch", Warning, "blend_simplified_key.ini:1",
         "blend_def.cpp:3", true},
        {keyPath, "Blend", "Cumsum", "section-name", Warning, "blend_simplified_key.ini:1", ""},
        {iniPath, "[Blend]", "[Mix]", "operator-type-mismatch", Warning, "blend.ini:1",
         "blend_def.cpp:3"},
        {iniPath, "float16,float", "int8,float", "undeclared-combination", Warning, "blend.ini:4",
         "blend_def.cpp:7"},
        {iniPath, "bool,bool", "bool,int8", "missing-combination", Warning, "blend_def.cpp:7",
         "blend.ini:1"},
        {iniPath, "=optional", "=required", "port-mismatch", Warning, "blend.ini:7",
         "blend_def.cpp:10"},
        {iniPath, "axis,epsilon", "epsilon,axis", "attribute-mismatch", Warning, "blend.ini:14",
         "blend_def.cpp:13"},
        {iniPath, "float16,float", "Float16,float", "unknown-dtype", Error, "blend.ini:4", "",
         true},
        {proto, "REG_OP(Blend)", "REG_OP(Mix)", "operator-type-mismatch", Warning,
         "blend_proto.h:1", "blend_def.cpp:3"},
        {proto, "DT_FLOAT16, ", "", "dtype-not-in-prototype", Note, "blend_proto.h:2",
         "blend_def.cpp:7"},
        {proto, ".OPTIONAL_INPUT", ".OUTPUT", "port-mismatch", Warning, "blend_proto.h:1",
         "blend_def.cpp:10"},
        {proto, ".REQUIRED_ATTR(axis, Int)", ".ATTR(axis, Int, 0)", "attribute-mismatch", Warning,
         "blend_proto.h:5", "blend_def.cpp:12"},
        {proto, ".ATTR", ".ATTR(mode, Int, 0).ATTR", "attribute-mismatch", Warning,
         "blend_proto.h:6", "blend_def.cpp:3"},
        {proto, ".OP_END", ".ATTR(mode, Int, 0).OP_END", "attribute-mismatch", Note,
         "blend_proto.h:7", "blend_def.cpp:3"},
    };
}

/// An edit after which the operator is as sound as before. It changes every `from`.
struct Variation
{
    const char* file;
    const char* from;
    const char* to;
};

inline std::vector<Variation> variations()
{
    const char* json = binariesPath;
    const char* attributes =
        R"({"name": "axis", "dtype": "int"}, {"name": "epsilon", "dtype": "float"})";
    return {
        {json, attributes,
         R"({"name": "epsilon", "dtype": "float32"}, {"name": "axis", "dtype": "int64"})"},
        {json, attributes, R"({"name": "axis", "dtype": "int"})"},
        {json, R"("float32", )", R"("float", )"},
        {json,
         R"({"name": "mask", "index": 1, "dtype": "bool", "format": "ND", "paramType": "optional"})",
         "null"},
        {json, R"("dtype": "bool")", R"("dtype": "int8", "dtype_match_mode": "DtypeByte")"},
        {json, R"("ND")", R"("NCHW", "format_match_mode": "FormatAgnostic")"},
        {json, R"(float32",
   "inputs": [{"name": "x", "index": 0, "dtype": "float32")",
         R"(own", "simplified_key": "diy,1",
   "inputs": [{"name": "x", "index": 0, "dtype": "int32")"},
        {json, "{\"op_type", "\xEF\xBB\xBF{\"op_type"},
        {json, "\n", "\r\n"},
        {json, R"("dtype": "float"})", R"("dtype": "float", "value": [NaN, -Infinity]})"},
        {definitionPath, "\n", "\r\n"},
        {definitionPath, "#include", "\xEF\xBB\xBF// 定义\n\n#include"},
        {definitionPath, "Output(\"y\").DataType({ge::DT_FLOAT16, ge::DT_FLOAT})",
         "Output(\"y\").Follow(\"x\")"},
        {definitionPath, "DataType({ge::DT_BOOL, ge::DT_BOOL})", "DataTypeList({ge::DT_BOOL})"},
        {prototypePath, "(x,", "(input,"},
        {prototypePath, "TensorType({DT_FLOAT16, DT_FLOAT})",
         "TensorType({TensorType::NumberType(), DT_BOOL})"},
        {inferencePath, "IMPL_OP_INFERSHAPE", "IMPL_OP"},
    };
}

} // namespace opwright::test::blend
