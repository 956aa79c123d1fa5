import type { Language } from '../language.js';

export const vietnamese: Language = {
  tags: ['vi'],
  exactAccents: true,
  sends: 'gửi|gởi|xuất bản|^đăng( (bài|ngay|tin|bình luận)|$)|^(công bố|phát hành)|^trả lời$',
  pays: `
    (^|(và|nhận|hành|tất) )thanh toán|^mua|(đặt|và) mua|đặt (hàng|ngay|phòng|vé|chỗ|bàn)
    chuyển (tiền|khoản|¤)|(trả|rút|nạp|hoàn) tiền|quyên góp|^bán( ngay)?$|nâng cấp (lên|gói|ngay)
    (xác nhận|hoàn tất) đơn hàng`,
  removes: 'xóa|xoá|xoa|gỡ( bỏ)?|loại bỏ|(xóa|xoá) bỏ',
  destroys: `
    (tiêu|phá) (hủy|huỷ)|thu hồi|(vào|dọn( sạch)?) thùng rác
    (hủy|huỷ|đóng)~(tài khoản|đơn hàng|gói|đặt phòng)`,
  trifles: '(tất cả )?(bộ )?lọc|định dạng|(in )?đậm|(in )?nghiêng|tìm kiếm|sắp xếp',
  harmless: `
    (không( thể)?|đừng|đã( được| bị)?|chưa|đang|cách|người|ngày|thư|lý do|tiền) (xóa|xoá|gửi|mua|xuất bản|gỡ|hoàn tiền|đặt hàng)
    mua sắm|thanh toán đã|gửi (từ|đi)|(đã|được) thu hồi|_ (thành công|thất bại)|(hủy|huỷ|bỏ|gỡ) xuất bản`,
  warns: 'sẽ (bị|được) (xóa|xoá|trừ|gửi|tính phí)',
  irreversible: 'hoàn tác',
  confirms: 'có$|vâng|đồng ý|xác nhận|chấp nhận|hoàn tất|thực hiện',
  proceeds: 'tiếp tục|tiếp( theo)?|áp dụng|xong|lưu|cập nhật',
  declines: 'hủy|huỷ|quay lại|đóng|không|tìm( kiếm)?|lọc|sửa',
  card: 'số (thẻ|tài khoản)|thẻ (tín dụng|ghi nợ)|chủ thẻ',
  common: `
    và|của|các|không|có|được|cho|này|với|bạn|một|để|trong|lưu|tìm|tên|mật|khẩu|đăng|nhập|thêm|tạo|sửa|mới
    chọn`,
};
