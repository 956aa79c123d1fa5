import type { Language } from '../language.js';

export const indonesian: Language = {
  tags: ['id'],
  sends: 'kirim(kan)?|terbitkan|publikasikan|^(posting|balas|publikasi|terbit)$',
  pays: `
    bayar|beli|pesan (sekarang|tiket|kamar)|^(ber)?langganan( sekarang)?$|donasi sekarang|berdonasi|^jual
    tarik (dana|saldo)|transfer (ke|dana|sekarang)|kembalikan (dana|uang)|^pengembalian dana$
    (buat|konfirmasi|selesaikan|lakukan)~(pesanan|pembayaran|pembelian|pemesanan)`,
  removes: 'hapus(kan)?|menghapus|buang|singkirkan|hilangkan',
  destroys: `
    musnahkan|cabut|copot|(ke|kosongkan)~sampah
    (batalkan|tutup|nonaktifkan)~(akun|langganan|pesanan|pemesanan)|konfirmasi penghapusan`,
  trifles: 'filter|penyaring|format|pemformatan|tebal|pencarian|urutan|tautan',
  harmless: `
    (jangan|tidak( dapat| bisa)?|gagal|cara|berhasil|ongkos|biaya|harga|belum) _|kirim ke belakang
    (telah|sudah) _`,
  warns: 'dihapus|penghapusan|ditagih|dipotong|akan dikirim',
  irreversible: 'dapat (dibatalkan|diurungkan)',
  confirms: 'ya|oke|konfirmasi|setuju(i)?|terima|selesaikan|jalankan',
  proceeds: 'lanjut(kan)?|berikutnya|selanjutnya|terapkan|selesai|simpan|perbarui',
  declines: 'batal(kan)?|kembali|tutup|tidak|cari|ubah',
  card: 'nomor (kartu|rekening)|kartu (kredit|debit)',
  common: `
    yang|dan|untuk|dengan|ini|dari|tidak|anda|atau|akan|pada|ke|semua|simpan|cari|nama|kata|sandi|masuk
    tambah|tambahkan|buat|ubah|baru|pengaturan|batal|pilih|alamat`,
};
