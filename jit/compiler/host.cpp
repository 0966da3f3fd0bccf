#include "jit/compiler/host.h"

#include <cstdio>
#include <llvm/ADT/StringMap.h>
#include <llvm/TargetParser/Host.h>
#include <string>

void host_describe(Cpu *cpu) {
    llvm::StringMap<bool> known = llvm::sys::getHostCPUFeatures();
#ifdef __aarch64__
    /* The CPU's name implies these, but a kernel or a hypervisor may have turned them off. LLVM
     * lists only what is on. */
    for (const char *name : {"sve", "sve2"})
        known.try_emplace(name, false);
#endif
    std::string features;
    for (const auto &feature : known)
        features +=
            (features.empty() ? "" : ",") + ((feature.second ? "+" : "-") + feature.first().str());
    std::snprintf(cpu->name, sizeof cpu->name, "%s", llvm::sys::getHostCPUName().str().c_str());
    std::snprintf(cpu->features, sizeof cpu->features, "%s", features.c_str());
}
