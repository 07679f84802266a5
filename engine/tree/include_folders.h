#pragma once

#include "tree/surroundings.h"
