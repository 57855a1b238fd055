//! The calls into Vulkan, none of which can be made without `unsafe`.
//!
//! They rely on these invariants:
//!
//! - Each handle is made here, is used on this thread alone, and is destroyed once, before what it was made from.
//! - Nothing is destroyed or read back until the device is idle.
//! - The binary is what `Kernel::compile` made for Vulkan 1.1, with one storage buffer for each binding of set 0.
//! - A kernel that indexes beyond a buffer stays inside it, since the device has `robustBufferAccess` on.

#![allow(unsafe_code)]

use std::error::Error;
use std::ffi::CString;

use ash::vk;

use crate::Kernel;

/// What to destroy, the latest first, whether or not a call fails.
#[derive(Default)]
struct Cleanup<'a>(Vec<Box<dyn FnOnce() + 'a>>);

impl<'a> Cleanup<'a> {
    fn later<T: Copy + 'a>(&mut self, handle: T, destroy: impl FnOnce(T) + 'a) -> T {
        self.0.push(Box::new(move || destroy(handle)));
        handle
    }
}

impl Drop for Cleanup<'_> {
    fn drop(&mut self) {
        self.0.drain(..).rev().for_each(|destroy| destroy());
    }
}

/// Runs `kernel` with a copy of each of `bound`, none of which is empty, and copies them back.
pub(crate) fn dispatch(kernel: &Kernel, bound: &mut [Vec<u32>]) -> Result<(), Box<dyn Error>> {
    // SAFETY: the invariants above hold. `library` outlives every call through it.
    unsafe {
        let library = ash::Entry::load()?;
        let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_1);
        let instance = library
            .create_instance(&vk::InstanceCreateInfo::default().application_info(&application), None)?;
        let mut cleanup = Cleanup::default();
        cleanup.later(&instance, |it| it.destroy_instance(None));

        let computing = |&physical: &vk::PhysicalDevice| {
            let version = instance.get_physical_device_properties(physical).api_version;
            let families = instance.get_physical_device_queue_family_properties(physical);
            let (family, _) =
                (0..).zip(families).find(|(_, it)| it.queue_flags.contains(vk::QueueFlags::COMPUTE))?;
            (version >= vk::API_VERSION_1_1).then_some((physical, family))
        };
        let (physical, family) =
            instance.enumerate_physical_devices()?.iter().find_map(computing).ok_or("no device")?;
        let queues =
            [vk::DeviceQueueCreateInfo::default().queue_family_index(family).queue_priorities(&[1.0])];
        let features = vk::PhysicalDeviceFeatures::default().robust_buffer_access(true);
        let info = vk::DeviceCreateInfo::default().queue_create_infos(&queues).enabled_features(&features);
        let device = &instance.create_device(physical, &info, None)?;
        let mut cleanup = Cleanup::default();
        cleanup.later(device, |it| it.destroy_device(None));

        let memories = instance.get_physical_device_memory_properties(physical);
        let shared = vk::MemoryPropertyFlags::HOST_VISIBLE | vk::MemoryPropertyFlags::HOST_COHERENT;
        let (mut buffers, mut mapped) = (Vec::new(), Vec::new());
        for words in &*bound {
            let size = size_of_val(&words[..]).try_into()?;
            let info = vk::BufferCreateInfo::default().size(size).usage(vk::BufferUsageFlags::STORAGE_BUFFER);
            let buffer =
                cleanup.later(device.create_buffer(&info, None)?, |it| device.destroy_buffer(it, None));
            let needs = device.get_buffer_memory_requirements(buffer);
            let (kind, _) = (0..)
                .zip(memories.memory_types_as_slice())
                .find(|(kind, it)| {
                    needs.memory_type_bits & (1 << kind) != 0 && it.property_flags.contains(shared)
                })
                .ok_or("no memory that the host can see")?;
            let info = vk::MemoryAllocateInfo::default().allocation_size(needs.size).memory_type_index(kind);
            let memory =
                cleanup.later(device.allocate_memory(&info, None)?, |it| device.free_memory(it, None));
            device.bind_buffer_memory(buffer, memory, 0)?;
            // The mapping is aligned to 64 bytes, holds all the words, and lasts until the memory is freed.
            let start = device.map_memory(memory, 0, size, vk::MemoryMapFlags::empty())?.cast::<u32>();
            start.copy_from_nonoverlapping(words.as_ptr(), words.len());
            mapped.push(start);
            buffers.push([vk::DescriptorBufferInfo::default().buffer(buffer).range(size)]);
        }

        let (storage, stage) = (vk::DescriptorType::STORAGE_BUFFER, vk::ShaderStageFlags::COMPUTE);
        let count = u32::try_from(bound.len())?;
        let slot = vk::DescriptorSetLayoutBinding::default()
            .descriptor_type(storage)
            .descriptor_count(1)
            .stage_flags(stage);
        let slots: Vec<_> = (0..count).map(|binding| slot.binding(binding)).collect();
        let layout = device.create_descriptor_set_layout(
            &vk::DescriptorSetLayoutCreateInfo::default().bindings(&slots),
            None,
        )?;
        let layouts = [cleanup.later(layout, |it| device.destroy_descriptor_set_layout(it, None))];
        let sizes = [vk::DescriptorPoolSize { ty: storage, descriptor_count: count }];
        let pool = device.create_descriptor_pool(
            &vk::DescriptorPoolCreateInfo::default().max_sets(1).pool_sizes(&sizes),
            None,
        )?;
        cleanup.later(pool, |it| device.destroy_descriptor_pool(it, None));
        let sets = device.allocate_descriptor_sets(
            &vk::DescriptorSetAllocateInfo::default().descriptor_pool(pool).set_layouts(&layouts),
        )?;
        let write = vk::WriteDescriptorSet::default().dst_set(sets[0]).descriptor_type(storage);
        let writes: Vec<_> =
            (0..).zip(&buffers).map(|(binding, it)| write.dst_binding(binding).buffer_info(it)).collect();
        device.update_descriptor_sets(&writes, &[]);

        let shader =
            device.create_shader_module(&vk::ShaderModuleCreateInfo::default().code(&kernel.binary), None)?;
        cleanup.later(shader, |it| device.destroy_shader_module(it, None));
        let layout = device
            .create_pipeline_layout(&vk::PipelineLayoutCreateInfo::default().set_layouts(&layouts), None)?;
        cleanup.later(layout, |it| device.destroy_pipeline_layout(it, None));
        let name = CString::new(kernel.entry_point.as_str())?;
        let code = vk::PipelineShaderStageCreateInfo::default().stage(stage).module(shader).name(&name);
        let info = vk::ComputePipelineCreateInfo::default().stage(code).layout(layout);
        let pipelines = device
            .create_compute_pipelines(vk::PipelineCache::null(), &[info], None)
            .map_err(|(_, why)| why)?;
        let pipeline = cleanup.later(pipelines[0], |it| device.destroy_pipeline(it, None));

        let pool = device
            .create_command_pool(&vk::CommandPoolCreateInfo::default().queue_family_index(family), None)?;
        cleanup.later(pool, |it| device.destroy_command_pool(it, None));
        let lists = device.allocate_command_buffers(
            &vk::CommandBufferAllocateInfo::default().command_pool(pool).command_buffer_count(1),
        )?;
        let (list, [x, y, z]) = (lists[0], kernel.workgroups);
        device.begin_command_buffer(list, &vk::CommandBufferBeginInfo::default())?;
        device.cmd_bind_pipeline(list, vk::PipelineBindPoint::COMPUTE, pipeline);
        device.cmd_bind_descriptor_sets(list, vk::PipelineBindPoint::COMPUTE, layout, 0, &sets, &[]);
        device.cmd_dispatch(list, x, y, z);
        let (from, to) = (vk::PipelineStageFlags::COMPUTE_SHADER, vk::PipelineStageFlags::HOST);
        let written = vk::MemoryBarrier::default().src_access_mask(vk::AccessFlags::SHADER_WRITE);
        let barrier = written.dst_access_mask(vk::AccessFlags::HOST_READ);
        device.cmd_pipeline_barrier(list, from, to, vk::DependencyFlags::empty(), &[barrier], &[], &[]);
        device.end_command_buffer(list)?;
        let submission = vk::SubmitInfo::default().command_buffers(&lists);
        device.queue_submit(device.get_device_queue(family, 0), &[submission], vk::Fence::null())?;
        device.device_wait_idle()?;

        for (words, start) in bound.iter_mut().zip(mapped) {
            start.copy_to_nonoverlapping(words.as_mut_ptr(), words.len());
        }
        Ok(())
    }
}
