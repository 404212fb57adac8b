//! Whether this processor can run this build.

/// A binding calls this first, so that an old processor gives a message and not an illegal instruction.
pub fn check_processor() -> Result<(), &'static str> {
    #[cfg(all(target_arch = "x86_64", target_feature = "popcnt"))]
    {
        /// SSE3, SSSE3, CMPXCHG16B, SSE4.1, SSE4.2 and POPCNT, as `cpuid` numbers them.
        const X86_64_V2: u32 = 1 | 1 << 9 | 1 << 13 | 1 << 19 | 1 << 20 | 1 << 23;
        // `is_x86_feature_detected!` would assume whatever the build assumes.
        #[allow(unsafe_code, unused_unsafe)]
        // SAFETY: every x86-64 processor has `cpuid`.
        let features = unsafe { std::arch::x86_64::__cpuid(1) }.ecx;
        if features & X86_64_V2 != X86_64_V2 {
            return Err("this build of rummy-solver needs an x86-64-v2 processor, with SSSE3, SSE4.2 and POPCNT. \
                In a virtual machine, choose the CPU type 'host'. \
                Or build from source with RUSTFLAGS='-C target-cpu=x86-64', which is slower.");
        }
    }
    Ok(())
}
