#include "jit/compiler/host.h"

#include <cstdio>
#include <llvm/ADT/StringMap.h>
#include <llvm/TargetParser/Host.h>
#include <string>

void host_describe(Cpu *cpu) {
    std::string features;
    for (const auto &feature : llvm::sys::getHostCPUFeatures())
        features +=
            (features.empty() ? "" : ",") + ((feature.second ? "+" : "-") + feature.first().str());
    std::snprintf(cpu->name, sizeof cpu->name, "%s", llvm::sys::getHostCPUName().str().c_str());
    std::snprintf(cpu->features, sizeof cpu->features, "%s", features.c_str());
}
