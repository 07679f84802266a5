#pragma once

// The numbers that a kernel's preprocessor knows. Opwright's own scanner reads this file too, so
// it holds nothing but macros.

#define OPWRIGHT_STANDIN 1

#define DT_FLOAT 0
#define DT_FLOAT16 1
#define DT_INT8 2
#define DT_INT32 3
#define DT_UINT8 4
#define DT_INT16 6
#define DT_UINT16 7
#define DT_UINT32 8
#define DT_INT64 9
#define DT_UINT64 10
#define DT_DOUBLE 11
#define DT_BOOL 12
#define DT_COMPLEX64 16
#define DT_COMPLEX128 17
#define DT_BF16 27
#define DT_UNDEFINED 28
#define DT_INT4 29
#define DT_UINT1 30
#define DT_COMPLEX32 33
#define DT_HIFLOAT8 34
#define DT_FLOAT8_E5M2 35
#define DT_FLOAT8_E4M3FN 36
#define DT_FLOAT8_E8M0 37
#define DT_FLOAT4_E2M1 40
#define DT_FLOAT4_E1M2 41

// The type of each code.
#define STANDIN_TYPE_0 float
#define STANDIN_TYPE_1 half
#define STANDIN_TYPE_2 int8_t
#define STANDIN_TYPE_3 int32_t
#define STANDIN_TYPE_4 uint8_t
#define STANDIN_TYPE_6 int16_t
#define STANDIN_TYPE_7 uint16_t
#define STANDIN_TYPE_8 uint32_t
#define STANDIN_TYPE_9 int64_t
#define STANDIN_TYPE_10 uint64_t
#define STANDIN_TYPE_11 double
#define STANDIN_TYPE_12 bool
#define STANDIN_TYPE_16 complex64
#define STANDIN_TYPE_17 complex128
#define STANDIN_TYPE_18 int8_t
#define STANDIN_TYPE_19 int16_t
#define STANDIN_TYPE_20 int32_t
#define STANDIN_TYPE_21 uint8_t
#define STANDIN_TYPE_22 uint16_t
#define STANDIN_TYPE_27 bfloat16_t
#define STANDIN_TYPE_29 int4b_t
#define STANDIN_TYPE_30 uint1b_t
#define STANDIN_TYPE_31 int2b_t
#define STANDIN_TYPE_33 complex32
#define STANDIN_TYPE_34 hifloat8_t
#define STANDIN_TYPE_35 fp8_e5m2_t
#define STANDIN_TYPE_36 fp8_e4m3fn_t
#define STANDIN_TYPE_37 fp8_e8m0_t
#define STANDIN_TYPE_40 fp4x2_e2m1_t
#define STANDIN_TYPE_41 fp4x2_e1m2_t

#define C_DT_FLOAT DT_FLOAT
#define C_DT_FLOAT16 DT_FLOAT16
#define C_DT_INT8 DT_INT8
#define C_DT_INT32 DT_INT32
#define C_DT_UINT8 DT_UINT8
#define C_DT_INT16 DT_INT16
#define C_DT_UINT16 DT_UINT16
#define C_DT_UINT32 DT_UINT32
#define C_DT_INT64 DT_INT64
#define C_DT_UINT64 DT_UINT64
#define C_DT_DOUBLE DT_DOUBLE
#define C_DT_BOOL DT_BOOL
#define C_DT_COMPLEX64 DT_COMPLEX64
#define C_DT_BF16 DT_BF16
#define C_DT_INT4 DT_INT4
#define C_DT_COMPLEX32 DT_COMPLEX32
#define C_DT_COMPLEX128 DT_COMPLEX128
#define C_DT_UNDEFINED DT_UNDEFINED
#define C_DT_UINT1 DT_UINT1
#define C_DT_HIFLOAT8 DT_HIFLOAT8
#define C_DT_FLOAT8_E5M2 DT_FLOAT8_E5M2
#define C_DT_FLOAT8_E4M3FN DT_FLOAT8_E4M3FN
#define C_DT_FLOAT8_E8M0 DT_FLOAT8_E8M0
#define C_DT_FLOAT4_E2M1 DT_FLOAT4_E2M1
#define C_DT_FLOAT4_E1M2 DT_FLOAT4_E1M2

#define FORMAT_NCHW 0
#define FORMAT_NHWC 1
#define FORMAT_ND 2
#define FORMAT_NC1HWC0 3
#define FORMAT_FRACTAL_Z 4
#define FORMAT_HWCN 16
#define FORMAT_NDHWC 27
#define FORMAT_FRACTAL_NZ 29
#define FORMAT_NCDHW 30
#define FORMAT_NDC1HWC0 32

#define C_FORMAT_NCHW FORMAT_NCHW
#define C_FORMAT_NHWC FORMAT_NHWC
#define C_FORMAT_ND FORMAT_ND
#define C_FORMAT_NC1HWC0 FORMAT_NC1HWC0
#define C_FORMAT_FRACTAL_NZ FORMAT_FRACTAL_NZ

#define ASCENDC_TPL_1_BW 1
#define ASCENDC_TPL_2_BW 2
#define ASCENDC_TPL_4_BW 4
#define ASCENDC_TPL_8_BW 8

#define ASCENDC_TPL_UI_RANGE 0
#define ASCENDC_TPL_UI_LIST 1
#define ASCENDC_TPL_UI_MIX 2

#define ASCENDC_TPL_AIV_ONLY 0
#define ASCENDC_TPL_AIC_ONLY 1
#define ASCENDC_TPL_MIX_AIV_1_0 4
#define ASCENDC_TPL_MIX_AIC_1_0 5
#define ASCENDC_TPL_MIX_AIC_1_1 6
#define ASCENDC_TPL_MIX_AIC_1_2 7
#define ASCENDC_TPL_AICORE 8
#define ASCENDC_TPL_VECTORCORE 9

#define ASCENDC_TPL_INPUT(index) (100000000 + (index))
#define ASCENDC_TPL_OUTPUT(index) (900000000 + (index))
