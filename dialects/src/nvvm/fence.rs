//! Fences, which order memory accesses.

use dialect_runtime::prelude::*;

use super::constraints::GenericPointer;
use super::{MemOrderKind, MemScopeKind, ProxyKind, SharedSpace};

/// Orders the thread's memory accesses, as the threads in `scope` see them.
///
/// ```mlir
/// nvvm.memory.barrier #nvvm.mem_scope<gpu>
/// ```
#[op(name = "memory.barrier", format = "$scope attr-dict")]
pub struct MembarOp {
    scope: MemScopeKind,
}

/// A sequentially consistent fence for the cluster.
///
/// ```mlir
/// nvvm.fence.sc.cluster
/// ```
#[op(name = "fence.sc.cluster", format = "attr-dict")]
pub struct FenceScClusterOp;

/// Makes earlier `nvvm.mbarrier.init` ops visible to the cluster.
///
/// ```mlir
/// nvvm.fence.mbarrier.init
/// ```
#[op(name = "fence.mbarrier.init", format = "attr-dict")]
pub struct FenceMbarrierInitOp;

/// Acquires or releases accesses to shared memory only.
///
/// ```mlir
/// nvvm.fence.sync_restrict {order = #nvvm.mem_order<acquire>}
/// ```
#[op(name = "fence.sync_restrict", format = "attr-dict", verify)]
pub struct FenceSyncRestrictOp {
    order: MemOrderKind,
}

impl FenceSyncRestrictOp<'_> {
    fn verify(self) -> Result<()> {
        verify_one_way(self.order())
    }
}

/// Orders accesses through the generic proxy and through another, in both directions.
///
/// ```mlir
/// nvvm.fence.proxy {kind = #nvvm.proxy_kind<async>}
/// ```
#[op(name = "fence.proxy", format = "attr-dict", verify)]
pub struct FenceProxyOp {
    kind: ProxyKind,
    space: Option<SharedSpace>,
}

impl FenceProxyOp<'_> {
    fn verify(self) -> Result<()> {
        match (self.kind(), self.space()) {
            (kind @ (ProxyKind::Generic | ProxyKind::Tensormap), _) => {
                bail!("expected the `alias` proxy or an `async` one, found `{kind}`")
            }
            (ProxyKind::AsyncShared, None) => bail!("needs a `space` for the `async.shared` proxy"),
            (ProxyKind::AsyncShared, Some(_)) | (_, None) => Ok(()),
            (kind, Some(_)) => bail!("takes no `space` for the `{kind}` proxy"),
        }
    }
}

/// Makes a tensor map that was written at `addr` visible to tensor copies.
///
/// ```mlir
/// nvvm.fence.proxy.acquire #nvvm.mem_scope<gpu> %map, %bytes
/// ```
#[op(
    name = "fence.proxy.acquire",
    format = "$scope $addr , $size (`from_proxy` = $from_proxy^)? (`to_proxy` = $to_proxy^)? attr-dict",
    verify
)]
pub struct FenceProxyAcquireOp {
    scope: MemScopeKind,
    addr: Operand<GenericPointer>,
    size: Operand<I32>,
    #[name = "fromProxy"]
    #[default(ProxyKind::Generic)]
    from_proxy: ProxyKind,
    #[name = "toProxy"]
    #[default(ProxyKind::Tensormap)]
    to_proxy: ProxyKind,
}

impl FenceProxyAcquireOp<'_> {
    fn verify(self) -> Result<()> {
        verify_direction(self.from_proxy(), self.to_proxy(), ProxyKind::Tensormap)
    }
}

/// Publishes the thread's writes to tensor maps.
///
/// ```mlir
/// nvvm.fence.proxy.release #nvvm.mem_scope<gpu>
/// ```
#[op(
    name = "fence.proxy.release",
    format = "$scope (`from_proxy` = $from_proxy^)? (`to_proxy` = $to_proxy^)? attr-dict",
    verify
)]
pub struct FenceProxyReleaseOp {
    scope: MemScopeKind,
    #[name = "fromProxy"]
    #[default(ProxyKind::Generic)]
    from_proxy: ProxyKind,
    #[name = "toProxy"]
    #[default(ProxyKind::Tensormap)]
    to_proxy: ProxyKind,
}

impl FenceProxyReleaseOp<'_> {
    fn verify(self) -> Result<()> {
        verify_direction(self.from_proxy(), self.to_proxy(), ProxyKind::Tensormap)
    }
}

/// Orders accesses to shared memory from the generic proxy to the asynchronous one.
///
/// ```mlir
/// nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<release>}
/// ```
#[op(name = "fence.proxy.sync_restrict", format = "attr-dict", verify)]
pub struct FenceProxySyncRestrictOp {
    order: MemOrderKind,
    #[name = "fromProxy"]
    #[default(ProxyKind::Generic)]
    from_proxy: ProxyKind,
    #[name = "toProxy"]
    #[default(ProxyKind::Async)]
    to_proxy: ProxyKind,
}

impl FenceProxySyncRestrictOp<'_> {
    fn verify(self) -> Result<()> {
        verify_one_way(self.order())?;
        verify_direction(self.from_proxy(), self.to_proxy(), ProxyKind::Async)
    }
}

fn verify_one_way(order: MemOrderKind) -> Result<()> {
    ensure!(
        matches!(order, MemOrderKind::Acquire | MemOrderKind::Release),
        "expected the order `acquire` or `release`, found `{order}`"
    );
    Ok(())
}

fn verify_direction(from: ProxyKind, to: ProxyKind, target: ProxyKind) -> Result<()> {
    ensure!(
        (from, to) == (ProxyKind::Generic, target),
        "expected a fence from `generic` to `{target}`, found one from `{from}` to `{to}`"
    );
    Ok(())
}
